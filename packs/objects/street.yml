# `mass` decides who can lift one. PD and ED are left at 0, so that all of an object's defense is resistant.

- name: Crate
  inanimate: true
  disposition: neutral
  mass: 50
  running: 0
  characteristics: { str: 0, dex: 0, con: 0, int: 0, ego: 0, pre: 0, body: 5, pd: 0, ed: 0, spd: 0 }
  items:
    - { name: Planks, type: defense, pd: 3, ed: 3 }
  notes: Light enough for anyone to throw, though not far.

- name: Dumpster
  inanimate: true
  disposition: neutral
  mass: 400
  running: 0
  characteristics: { str: 0, dex: 0, con: 0, int: 0, ego: 0, pre: 0, body: 9, pd: 0, ed: 0, spd: 0 }
  items:
    - { name: Sheet Steel, type: defense, pd: 5, ed: 5 }
  notes: It takes STR 20 to lift, and nobody wants to be under it.

- name: Car
  inanimate: true
  disposition: neutral
  tokenSize: 2
  mass: 1600
  running: 0
  characteristics: { str: 0, dex: 0, con: 0, int: 0, ego: 0, pre: 0, body: 14, pd: 0, ed: 0, spd: 0 }
  items:
    - { name: Bodywork, type: defense, pd: 4, ed: 4 }
  notes: It takes STR 30 to lift. Look inside first.

- name: Lamp Post
  inanimate: true
  disposition: neutral
  mass: 200
  running: 0
  characteristics: { str: 0, dex: 0, con: 0, int: 0, ego: 0, pre: 0, body: 3, pd: 0, ed: 0, spd: 0 }
  items:
    - { name: Steel Tube, type: defense, pd: 5, ed: 5 }
  notes: It takes STR 15 to lift, and makes a fine club until it bends.

- name: Telephone Pole
  inanimate: true
  disposition: neutral
  mass: 400
  running: 0
  characteristics: { str: 0, dex: 0, con: 0, int: 0, ego: 0, pre: 0, body: 5, pd: 0, ed: 0, spd: 0 }
  items:
    - { name: Timber, type: defense, pd: 5, ed: 5 }
  notes: It takes STR 20 to lift, and the whole block loses its calls.

- name: Manhole Cover
  inanimate: true
  disposition: neutral
  mass: 50
  running: 0
  characteristics: { str: 0, dex: 0, con: 0, int: 0, ego: 0, pre: 0, body: 5, pd: 0, ed: 0, spd: 0 }
  items:
    - { name: Cast Iron, type: defense, pd: 9, ed: 9 }
  notes: Small, very hard, and the right shape for throwing.

- name: Tree
  inanimate: true
  disposition: neutral
  tokenSize: 2
  mass: 800
  running: 0
  characteristics: { str: 0, dex: 0, con: 0, int: 0, ego: 0, pre: 0, body: 8, pd: 0, ed: 0, spd: 0 }
  items:
    - { name: Trunk, type: defense, pd: 5, ed: 5 }
  notes: It takes STR 25 to lift, roots and all.
