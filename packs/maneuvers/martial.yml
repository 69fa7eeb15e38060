# A DC is a die of normal damage, or 5 STR in a contest. Killing, NND and Flash maneuvers have their own dice.

- name: Martial Strike
  type: maneuver
  icon: martial-strike
  cost: 4
  dcv: 2
  dcs: 2
  notes: A sound blow that leaves no opening.

- name: Offensive Strike
  type: maneuver
  icon: offensive-strike
  cost: 5
  ocv: -2
  dcv: 1
  dcs: 4
  notes: Harder to land, and much harder to shrug off.

- name: Defensive Strike
  type: maneuver
  icon: defensive-strike
  cost: 5
  ocv: 1
  dcv: 3
  notes: A jab from behind a raised guard.

- name: Martial Block
  type: maneuver
  icon: block
  cost: 4
  effect: block
  ocv: 2
  dcv: 2
  notes: It turns a blow aside, and is worth aborting to.

- name: Martial Dodge
  type: maneuver
  icon: dodge
  cost: 4
  effect: dodge
  dcv: 5
  notes: A whole Phase given to being somewhere else. It is worth aborting to.

- name: Martial Disarm
  type: maneuver
  icon: martial-disarm
  cost: 4
  effect: disarm
  ocv: -1
  dcv: 1
  dcs: 2
  notes: Leverage on the wrist counts as 10 more STR.

- name: Martial Grab
  type: maneuver
  icon: martial-grab
  cost: 3
  effect: grab
  ocv: -1
  dcv: -1
  dcs: 2
  notes: A joint lock that counts as 10 more STR, and sets up the next maneuver.

- name: Martial Escape
  type: maneuver
  icon: martial-escape
  cost: 4
  effect: escape
  dcs: 3
  notes: Knowing where a grip is weakest counts as 15 more STR.

- name: Martial Throw
  type: maneuver
  icon: martial-throw
  cost: 3
  effect: throw
  dcv: 1
  velocity: true
  falls: target
  notes: The faster the target comes, the harder the landing.

- name: Sacrifice Throw
  type: maneuver
  icon: sacrifice-throw
  cost: 3
  effect: throw
  ocv: 2
  dcv: 1
  falls: both
  notes: The thrower goes down too, and takes the target along.

- name: Legsweep
  type: maneuver
  icon: legsweep
  cost: 3
  ocv: 2
  dcv: -1
  dcs: 1
  falls: target
  notes: A low kick that takes the feet away.

- name: Killing Strike
  type: maneuver
  icon: chop
  cost: 4
  damage: killing
  ocv: -2
  dcs: 2
  notes: The edge of a hand, meant to break what it meets.

- name: Nerve Strike
  type: maneuver
  icon: nerve
  cost: 4
  damage: nnd
  ocv: -1
  dcv: 1
  dcs: 4
  notes: An NND that does nothing to a target in rigid armor.

- name: Choke Hold
  type: maneuver
  icon: choke
  cost: 4
  effect: grab
  damage: nnd
  ocv: -2
  dcs: 4
  notes: A Grab, and an NND that does nothing to a target who has no need to breathe.

- name: Martial Flash
  type: maneuver
  icon: flash
  cost: 4
  damage: flash
  ocv: -1
  dcv: -1
  dcs: 4
  notes: A jab at the eyes, which is a 4d6 Flash of Sight. STR adds nothing to it.
