/** Stat blocks for the tests of the paste window and of text files. */

/** A 4th-edition villain, as a mailing list had them. */
export const CINDER = `Name: Cinder Jack

15 STR 5
23 DEX 39
23 CON 26
11 BODY 2
13 INT 3
11 EGO 2
20 PRE 10
10 COM 0
8 PD 5
10 ED 5
5 SPD 17
8 REC 0
46 END 0
35 STUN 4

Powers
50 Furnace Breath: 10d6 EB, END 5
40 Hot Coals: 2½d6 RKA, END 4
24 Slag Hide: Armor 8 PD/8 ED
20 Updraft: 10” Flight
12 Smells Of Brimstone From A Mile Off

Disadvantages
15 Psych Lim: Loves a bonfire
`;

/** Nothing in it tells the edition. */
export const DRIFTER = `Drifter
STR 15, DEX 14, CON 13, BODY 10, INT 10, EGO 10, PRE 13, PD 5, ED 4, SPD 3, REC 6, END 26, STUN 25
Powers: Pistol: RKA 1d6+1
`;
