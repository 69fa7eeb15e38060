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
  notes: They sit in DCV until they are moved at the start of a Phase.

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

- name: Vulnerable to Fire
  type: trait
  icon: vulnerable
  category: complication
  vulnerability: { to: fire, stun: 2 }
  notes: Any attack with fire among its special effects does double STUN.
