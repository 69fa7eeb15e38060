export * from "./pages";
export * from "./table";
