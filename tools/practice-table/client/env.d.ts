declare module "*.css";

declare module "*.hbs?raw" {
  const source: string;
  export default source;
}
