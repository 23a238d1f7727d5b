//! Which of the laptop's addresses the room's phones can probably reach.

use std::net::{IpAddr, Ipv4Addr};

use netdev::Interface;
use netdev::interface::types::InterfaceType;
use serde::Serialize;
use ts_rs::TS;

/// Parts of the names that VPNs, containers and virtual machines give their adapters.
const NOT_THE_ROOM: &[&str] = &[
    "br-",
    "docker",
    "hyper-v",
    "tailscale",
    "tap",
    "tun",
    "vbox",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vpn",
    "wg",
    "wireguard",
    "wsl",
    "zerotier",
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct Address {
    pub ip: IpAddr,
    /// The network's name, as the system gives it.
    pub label: String,
}

/// The IPv4 addresses of the interfaces that are up, the likeliest first.
pub fn addresses_of(interfaces: &[Interface]) -> Vec<Address> {
    let mut found: Vec<(&Interface, Ipv4Addr)> = interfaces
        .iter()
        .filter(|it| it.is_up())
        .flat_map(|it| it.ipv4.iter().map(move |net| (it, net.addr())))
        .filter(|(_, ip)| !ip.is_loopback() && !ip.is_unspecified())
        .collect();
    found.sort_by_key(|&(interface, ip)| {
        (
            ip.is_link_local(),
            is_virtual(interface),
            !ip.is_private(),
            interface.gateway.is_none(),
            interface.if_type != InterfaceType::Wireless80211,
        )
    });
    let address = |(interface, ip): (&Interface, Ipv4Addr)| {
        let name = interface.friendly_name.as_ref().unwrap_or(&interface.name);
        let label = if ip.is_link_local() {
            format!("{name}, with no network")
        } else if is_virtual(interface) {
            format!("{name}, a VPN or virtual network")
        } else {
            name.clone()
        };
        let ip = ip.into();
        Address { ip, label }
    };
    found.into_iter().map(address).collect()
}

fn is_virtual(interface: &Interface) -> bool {
    let names = [&interface.friendly_name, &interface.description];
    let mut names = names.into_iter().flatten().chain([&interface.name]);
    interface.is_point_to_point()
        || interface.if_type == InterfaceType::Tunnel
        || names.any(|name| {
            let name = name.to_lowercase();
            NOT_THE_ROOM.iter().any(|part| name.contains(part))
        })
}
