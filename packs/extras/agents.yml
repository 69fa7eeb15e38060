# SPD 3, DEX 14-16, defense 4-6 and armor 6, and 6d6 or 2d6 killing at most.

- name: Agent
  tier: agent
  disposition: hostile
  characteristics: { str: 15, dex: 15, con: 15, pd: 5, ed: 5, spd: 3, stun: 28 }
  items:
    - Pulse Rifle
    - Heavy Pistol
    - Knife
    - Concussion Grenade
    - Armored Vest
  notes: Trained and equipped to fight Supers, given enough colleagues.

- name: Assault Agent
  tier: agent
  disposition: hostile
  characteristics: { str: 15, dex: 14, con: 16, pd: 6, ed: 6, spd: 3, stun: 30, body: 12 }
  items:
    - Assault Rifle
    - Concussion Grenade
    - Flash Grenade
    - Knife
    - Armored Vest
    - Flash Goggles
  notes: Goes through the door first, just behind a grenade.

- name: Sniper Agent
  tier: agent
  disposition: hostile
  characteristics: { str: 13, dex: 16, con: 13, pd: 4, ed: 4, spd: 3, stun: 24, int: 13 }
  items:
    - Sniper Rifle
    - Service Pistol
    - Armored Vest
  notes: Waits on a rooftop for a target who is not expecting a fight.

- name: Capture Agent
  tier: agent
  disposition: hostile
  characteristics: { str: 15, dex: 15, con: 15, pd: 5, ed: 5, spd: 3, stun: 28 }
  items:
    - Net Gun
    - Pulse Rifle
    - Baton
    - Armored Vest
  notes: Has orders to bring the target back alive.

- name: Arsonist
  tier: agent
  disposition: hostile
  characteristics: { str: 13, dex: 14, con: 14, pd: 4, ed: 6, spd: 3, stun: 26 }
  items:
    - Flamethrower
    - from: Armored Vest
      name: Fireproof Suit
      notes: Quilted, scorched and stiff with soot.
  notes: A villain with one trick, and a tank of it on his back.
