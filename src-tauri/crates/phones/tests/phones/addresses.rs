//! Choosing an address and a port. The interfaces are made up, and only loopback is listened on.

use std::net::{IpAddr, TcpListener};

use astral_phones::{Address, CodeFor, PhonesAsk, Platform, addresses_of, were_on};
use netdev::interface::types::InterfaceType;
use netdev::{Interface, MacAddr, NetworkDevice};

use crate::room::{Laptop, Room};

const LOOPBACK: [u8; 4] = [127, 0, 0, 1];

fn interface(name: &str, network: &str, has_gateway: bool) -> Interface {
    Interface {
        name: name.to_owned(),
        ipv4: vec![network.parse().unwrap()],
        gateway: has_gateway.then(NetworkDevice::new),
        // Up.
        flags: 1,
        ..Interface::dummy()
    }
}

#[test]
fn the_rooms_network_comes_first_and_vpns_and_dead_links_last() {
    let interfaces = [
        interface("lo", "127.0.0.1/8", false),
        interface("eth2", "169.254.7.7/16", false),
        interface("docker0", "172.17.0.1/16", false),
        interface("tun0", "10.8.0.2/24", true),
        Interface {
            friendly_name: Some("vEthernet (WSL)".to_owned()),
            ..interface("{7A1C}", "172.20.0.1/20", false)
        },
        Interface {
            flags: 0,
            ..interface("eth3", "192.168.9.9/24", true)
        },
        interface("eth1", "192.168.56.1/24", false),
        interface("eth0", "192.168.2.5/24", true),
        Interface {
            if_type: InterfaceType::Wireless80211,
            ..interface("wlan0", "192.168.1.20/24", true)
        },
    ];
    let labels: Vec<_> = addresses_of(&interfaces)
        .into_iter()
        .map(|it| {
            [&it.label, it.doubt.unwrap_or_default()]
                .join(" ")
                .trim()
                .to_owned()
        })
        .collect();
    let expected = [
        "wlan0",
        "eth0",
        "eth1",
        "tun0 a VPN",
        "docker0 a virtual network",
        "vEthernet (WSL) a virtual network",
        "eth2 a link with no network",
    ];
    assert_eq!(labels, expected);
}

#[test]
fn a_real_network_is_not_doubted_for_its_adapters_name() {
    let interfaces = [
        interface("vEthernet (External)", "192.168.1.20/24", true),
        interface("en0", "172.20.10.2/28", true),
        Interface {
            if_type: InterfaceType::Wireless80211,
            ..interface("NETGEAR WG111", "192.168.1.21/24", true)
        },
    ];
    let doubts = addresses_of(&interfaces).into_iter().map(|it| it.doubt);
    assert_eq!(Vec::from_iter(doubts), [None; 3]);
}

#[tokio::test(start_paused = true)]
async fn an_address_that_no_phone_reaches_gets_into_no_code() {
    let inside = |hardware: [u8; 6]| Interface {
        mac_addr: Some(MacAddr::from(hardware)),
        ..interface("eth0", "172.22.5.9/20", true)
    };
    let hotspot = Interface {
        if_type: InterfaceType::Wireless80211,
        ..interface("en0", "192.0.0.2/32", true)
    };
    for (only, kind) in [
        (interface("docker0", "172.17.0.1/16", false), "virtual"),
        (
            interface("vEthernet (WSL)", "172.20.0.1/20", false),
            "virtual",
        ),
        (interface("bridge100", "192.168.64.1/24", false), "virtual"),
        (inside([0x00, 0x15, 0x5d, 1, 2, 3]), "virtual"),
        (inside([0x02, 0x42, 0xac, 1, 2, 3]), "virtual"),
        (interface("utun3", "10.8.0.2/24", true), "VPN"),
        (interface("eth0", "169.254.7.7/16", false), "no network"),
        (hotspot, "IPv6-only"),
    ] {
        let room = Room::launch(Laptop::new(), None);
        *room.laptop.addresses.lock().unwrap() = addresses_of(&[only]);
        room.switch(true).await;
        let code = room.ask(PhonesAsk::Code { of: CodeFor::Door }).await;
        assert_eq!(code, astral_phones::PhonesAnswer::Code(None));
        let panel = room.panel().await;
        assert!(
            panel.tv.is_none() && panel.troubles[0].contains(kind),
            "{panel:?}"
        );
        room.switch(false).await;
    }
}

#[tokio::test(start_paused = true)]
async fn the_host_may_pick_a_doubted_address_and_is_warned() {
    let room = Room::launch(Laptop::new(), None);
    let doubt = Some("a VPN");
    let vpn = Address {
        doubt,
        ..made_up(LOOPBACK)
    };
    room.laptop.addresses.lock().unwrap().push(vpn);
    room.switch(true).await;
    let address = LOOPBACK.into();
    room.ask(PhonesAsk::Pick { address }).await;
    assert_eq!(room.scan(None).await.get("/").await.status, 200);
    let panel = room.panel().await;
    assert!(panel.needs_help && panel.troubles[0].contains("127.0.0.1, which is on a VPN"));
}

#[tokio::test(start_paused = true)]
async fn a_block_of_reserved_ports_is_passed_over() {
    for reserved in [7400..7500, 7000..9000, 1024..20_000] {
        let mut laptop = laptop_at(&[LOOPBACK]);
        laptop.reserved = reserved.clone();
        let room = Room::launch(laptop, None);
        room.switch(true).await;
        let phone = room.scan(None).await;
        assert!(phone.laptop.port() >= reserved.end);
        room.pass(4).await;
        assert_eq!(phone.get("/").await.status, 200);
        assert!(room.panel().await.troubles[0].contains("Port 7427 is busy or reserved"));
        room.switch(false).await;
    }
}

fn made_up(ip: impl Into<IpAddr>) -> Address {
    Address {
        ip: ip.into(),
        label: "Made up".to_owned(),
        doubt: None,
    }
}

fn laptop_at(addresses: &[[u8; 4]]) -> Laptop {
    let laptop = Laptop::new();
    *laptop.addresses.lock().unwrap() = addresses.iter().map(|&ip| made_up(ip)).collect();
    laptop
}

#[tokio::test(start_paused = true)]
async fn with_no_network_it_says_so_and_listens_once_there_is_one() {
    let room = Room::launch(laptop_at(&[]), None);
    room.switch(true).await;
    assert!(room.panel().await.troubles[0].contains("on no network"));
    room.laptop
        .addresses
        .lock()
        .unwrap()
        .push(made_up(LOOPBACK));
    room.pass(1).await;
    assert_eq!(room.scan(None).await.get("/").await.status, 200);
}

#[tokio::test(start_paused = true)]
async fn help_is_offered_after_twenty_seconds_until_another_device_visits() {
    let room = Room::empty().await;
    room.pass(19).await;
    assert!(!room.panel().await.needs_help);
    room.pass(1).await;
    assert!(room.panel().await.needs_help);
    let mut browser = room.scan(None).await;
    browser.get("/").await;
    assert!(room.panel().await.needs_help);
    // Only Linux has the whole loopback range without being set up for it.
    if cfg!(target_os = "linux") {
        browser.own = [127, 0, 0, 2].into();
        browser.get("/").await;
        assert!(!room.panel().await.needs_help);
    }
}

#[tokio::test(start_paused = true)]
async fn a_busy_port_gives_way_to_the_next_which_is_then_remembered() {
    let laptop = laptop_at(&[LOOPBACK]);
    let squatter = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = squatter.local_addr().unwrap();

    let named = Room::launch(laptop.clone(), Some(busy));
    named.switch(true).await;
    let panel = named.panel().await;
    assert!(panel.address.is_none() && panel.troubles[0].contains(&busy.to_string()));
    assert!(!were_on(&laptop.file("phones"), laptop.tonight()));
    named.switch(false).await;

    let kept = std::fs::read_to_string(laptop.file("phones")).unwrap();
    let kept = kept.replace("\"port\":7427", &format!("\"port\":{}", busy.port()));
    std::fs::write(laptop.file("phones"), kept).unwrap();
    let room = Room::launch(laptop.clone(), None);
    room.switch(true).await;
    let taken = room.scan(None).await.laptop;
    assert!(taken.port() > busy.port());
    assert!(room.panel().await.troubles[0].contains("is busy"));
    assert!(were_on(&laptop.file("phones"), laptop.tonight()));
    assert!(!were_on(
        &laptop.file("phones"),
        laptop.tonight().succ_opt().unwrap()
    ));
    room.switch(false).await;

    drop(squatter);
    let again = Room::launch(laptop, None);
    again.switch(true).await;
    assert_eq!(again.scan(None).await.laptop, taken);
}

#[cfg(target_os = "linux")]
#[tokio::test(start_paused = true)]
async fn it_keeps_to_an_address_that_works_until_that_goes_or_the_host_picks_another() {
    let [first, second, third] = [11, 12, 13].map(|last| IpAddr::from([127, 0, 0, last]));
    let room = Room::launch(laptop_at(&[[127, 0, 0, 11]]), None);
    let has = |addresses: &[IpAddr]| {
        *room.laptop.addresses.lock().unwrap() = addresses.iter().map(|&ip| made_up(ip)).collect()
    };
    room.switch(true).await;
    room.scan(None).await.join_options().await;
    has(&[second, third, first]);
    room.pass(4).await;
    assert_eq!(room.panel().await.address, Some(first));

    has(&[second, third]);
    room.pass(4).await;
    assert_eq!(room.scan(None).await.laptop.ip(), second);
    room.ask(PhonesAsk::Pick { address: third }).await;
    let phone = room.scan(None).await;
    assert_eq!(
        (phone.laptop.ip(), phone.get("/").await.status),
        (third, 200)
    );
    assert!(
        room.phones
            .answer(PhonesAsk::Pick { address: first })
            .await
            .is_err()
    );
}
