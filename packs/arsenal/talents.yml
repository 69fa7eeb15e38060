- name: Lightning Reflexes
  type: power
  icon: lightning-reflexes
  kind: lightningReflexes
  values: { levels: 4 }
  active: true
  notes: Its owner acts in a segment as if with 4 more DEX. CVs and DEX rolls stay as they are.

- name: Find Weakness
  type: power
  icon: find-weakness
  kind: findWeakness
  active: true
  notes: Half a Phase and a roll halve one foe's normal or resistant defense against all its owner's attacks.

- name: Lack of Weakness
  type: power
  icon: lack-of-weakness
  kind: lackOfWeakness
  values: { levels: 5 }
  active: true
  notes: Every roll to Find Weakness in its owner is 5 harder.

- name: Luck
  type: power
  icon: luck
  kind: luck
  values: { levels: 3 }
  active: true
  notes: Roll it when the GM asks. Each six is a stroke of good fortune.

- name: Unluck
  type: trait
  icon: unluck
  category: complication
  unluck: 2
  cost: 10
  notes: Roll it when the GM asks. Each one is something that goes wrong.
