- name: Flight
  type: movement
  minimal: true
  notes: Switch it on to take to the air. It costs END in each Phase, and hovering goes on through a Recovery.

- name: Great Leap
  type: movement
  mode: leaping
  metres: 24
  notes: Switch it on for the ruler to measure a leap.

- name: Gliding
  type: movement
  icon: wings
  mode: gliding
  notes: A cape that catches the air, at no END.

- name: Swimming
  type: movement
  mode: swimming
  notes: As quick in the water as a seal.

- name: Swing Line
  type: movement
  mode: swinging
  metres: 30
  modifiers:
    - focus: { type: oaf }
  notes: A grapnel and a cord, for streets with something overhead.

- name: Teleportation
  type: movement
  mode: teleport
  notes: Here one moment, and there the next.

- name: Combat Levels
  type: levels
  count: 2
  notes: They are for every attack, and sit in DCV until they are moved to OCV or damage.

- name: Brawling Levels
  type: levels
  scope: named
  covers: Punch, Grab, Block
  count: 2
  notes: Levels with a tight group. Open them to name other attacks, maneuvers or a framework.

- name: Mental Levels
  type: levels
  scope: mental
  count: 2
  notes: They help mental powers and guard against them, and do nothing for a punch.

- name: DCV Levels
  type: levels
  scope: physical
  buys: dcv
  count: 2
  notes: They add to DCV against melee and ranged attacks, and cannot be moved.

- name: Range Levels
  type: levels
  scope: ranged
  buys: range
  count: 4
  notes: Penalty skill levels. They cancel up to 4 of the range penalty, and are never a bonus.

- name: Hit Location Levels
  type: levels
  scope: physical
  buys: location
  count: 4
  notes: Penalty skill levels. They cancel up to 4 of a called shot's penalty, and are never a bonus.

- name: Keen Observer
  type: levels
  scope: perception
  count: 2
  notes: They help a PER roll that is given a full Phase.

- name: Breakfall
  type: skill
  notes: Landing well.

- name: Stealth
  type: skill
  notes: Moving without being noticed.

- name: Teamwork
  type: skill
  notes: Striking at the same moment as a friend, in a coordinated attack.

- name: Vulnerable to Fire
  type: trait
  icon: vulnerable
  category: complication
  vulnerability: { to: fire, stun: 2 }
  cost: 20
  notes: Any attack with fire among its special effects does double STUN.
