export * from "./combat";
export * from "./pages";
export * from "./table";
