# Armor Piercing and Penetrating price themselves. Other advantages are summed in `advantages`.

- name: Punch
  type: attack
  icon: punch
  dice: 0d6
  against: pd
  ranged: false
  addsStr: true
  notes: A bare hand, with all its dice from STR.

- name: Martial Kick
  type: attack
  icon: kick
  dice: 2d6
  against: pd
  ranged: false
  addsStr: true
  martial: true
  notes: Good technique adds dice to STR.

- name: Claws
  type: attack
  icon: claws
  kind: killing
  dice: 2d6
  against: pd
  ranged: false
  addsStr: true
  notes: STR can add up to as many dice again.

- name: Energy Blast
  type: attack
  icon: attack
  dice: 10d6
  notes: A plain bolt of energy that can be spread, pulled and pushed.

- name: Piercing Beam
  type: attack
  icon: beam
  kind: killing
  dice: 3d6
  beam: true
  notes: A needle of light. As a Beam it cannot be spread.

- name: Force Lance
  type: attack
  icon: lance
  dice: 8d6
  against: pd
  armorPiercing: true
  notes: Armor Piercing halves any defense that is not Hardened.

- name: Acid Spray
  type: attack
  icon: acid
  dice: 8d6
  penetrating: true
  notes: It is Penetrating, so a little STUN gets through the best armor.

- name: Fireball
  type: attack
  icon: flame
  dice: 6d6
  area: { shape: radius, metres: 6 }
  advantages: { damage: 1 }
  notes: It covers an area already, so it cannot be spread.

- name: Sleep Gas
  type: attack
  icon: gas
  dice: 5d6
  nnd: true
  advantages: { damage: 1 }
  notes: An NND that does nothing to a target who has no need to breathe.

- name: Soul Chill
  type: attack
  icon: chill
  dice: 4d6
  against: power
  advantages: { damage: 1.5 }
  notes: An AVAD that meets only Power Defense and does only STUN.

- name: Dazzle
  type: attack
  icon: flash
  kind: flash
  dice: 10d6
  notes: A burst of light that blinds for a few segments.

- name: Weakening Touch
  type: attack
  icon: drain
  kind: drain
  dice: 5d6
  ranged: false
  notes: It Drains the target's STR.

- name: Binding Bands
  type: attack
  icon: net
  kind: entangle
  dice: 5d6
  notes: Loops of force hold the target until they are broken.

- name: Mental Blast
  type: attack
  icon: mental-blast
  kind: mentalBlast
  dice: 5d6
  notes: Pain sent straight into the mind, past any armor.

- name: Mind Control
  type: attack
  icon: mind-control
  kind: mindControl
  dice: 12d6
  notes: The further the roll beats the target's EGO, the more can be asked.

- name: Multipower
  type: framework
  notes: Its slots share one reserve of points. A push that burns out one slot takes the others of its class too.
