import type { NetworkInterfaceInfo } from 'node:os';

/** As `networkInterfaces` gives them. */
export type Interfaces = NodeJS.Dict<
  readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]
>;

export interface NetworkAddress {
  readonly adapter: string;
  readonly address: string;
}

/** What a computer gives itself when no network answers. */
const SELF_ASSIGNED = /^169\.254\./;
/** Adapters of containers, virtual machines and VPNs, which seldom lead to the room. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tap|wg|zt)|virtual|vmware|vpn|tailscale/i;

/** The addresses at which others may reach this computer, the likeliest first. */
export function networkAddresses(interfaces: Interfaces): NetworkAddress[] {
  return Object.entries(interfaces)
    .flatMap(([adapter, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ adapter, address })),
    )
    .filter(({ address }) => !SELF_ASSIGNED.test(address))
    .sort((a, b) => Number(VIRTUAL.test(a.adapter)) - Number(VIRTUAL.test(b.adapter)));
}
