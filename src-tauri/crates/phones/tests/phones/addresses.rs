//! Choosing an address and a port. The interfaces are made up, and only loopback is listened on.

use std::net::TcpListener;

use astral_phones::{Venue, addresses_of, were_on};
use netdev::interface::types::InterfaceType;
use netdev::{Interface, NetworkDevice};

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
        .map(|it| it.label)
        .collect();
    let expected = [
        "wlan0",
        "eth0",
        "eth1",
        "tun0, a VPN or virtual network",
        "docker0, a VPN or virtual network",
        "vEthernet (WSL), a VPN or virtual network",
        "eth2, with no network",
    ];
    assert_eq!(labels, expected);
}

fn laptop_at(addresses: &[[u8; 4]]) -> Laptop {
    let laptop = Laptop::new();
    *laptop.addresses.lock().unwrap() = addresses.iter().map(|&ip| ip.into()).collect();
    laptop
}

#[tokio::test(start_paused = true)]
async fn with_no_network_it_says_so_and_listens_once_there_is_one() {
    let room = Room::launch(laptop_at(&[]), None);
    room.switch(true).await;
    assert!(room.panel().await.troubles[0].contains("on no network"));
    room.laptop.addresses.lock().unwrap().push(LOOPBACK.into());
    room.pass(1).await;
    assert_eq!(room.scan(None).await.get("/").await.status, 200);
}

#[tokio::test(start_paused = true)]
async fn help_is_offered_after_twenty_seconds_with_no_visitor() {
    let room = Room::empty().await;
    room.pass(19).await;
    assert!(!room.panel().await.needs_help);
    room.pass(1).await;
    assert!(room.panel().await.needs_help);
    room.scan(None).await.get("/").await;
    assert!(!room.panel().await.needs_help);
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
    use astral_phones::PhonesAsk;
    use std::net::IpAddr;

    let [first, second, third] = [11, 12, 13].map(|last| IpAddr::from([127, 0, 0, last]));
    let room = Room::launch(laptop_at(&[[127, 0, 0, 11]]), None);
    let has = |addresses: &[IpAddr]| *room.laptop.addresses.lock().unwrap() = addresses.to_vec();
    room.switch(true).await;
    room.middle(1).await;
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
