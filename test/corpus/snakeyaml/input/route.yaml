name: Coast line
since: 2019-05-01
stops:
  - &harbour {name: Harbour, minutes: 0}
  - {name: "Dunes: north", minutes: 0x11}
  - *harbour
fares: {adult: 2.5, child: 1}
