// The page's globals, for code inside `page.evaluate`.
declare const game: any, canvas: any, foundry: any, ui: any, Hooks: any, CONFIG: any, CONST: any, heard: any[];
declare const Actor: any, ChatMessage: any, Combat: any, Roll: any, fromUuid: any, fromUuidSync: any;
