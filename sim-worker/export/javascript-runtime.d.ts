/** Made by runtime.plugin.ts: the JavaScript runtime's files, by name. */
declare module "virtual:javascript-runtime" {
  const files: Record<string, string>;
  export default files;
}
