// What the loader in bundle.js makes of these files.

declare module "*.yaml" {
  const text: string;
  export default text;
}
