appId: dev.camfeel.app
productName: Camfeel
artifactName: ${name}-${version}-${os}-${arch}.${ext}

directories:
  output: dist

# Every library is bundled into out/. The command is left out: the fuses below keep it from running.
files:
  - out/main
  - out/preload
  - out/renderer
  - LICENSE
  - "!out/main/cli.js"
  - "!node_modules"
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the binary's signature, without which Apple silicon will not run it.
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  category: public.app-category.developer-tools
  target:
    - target: dmg
      arch: [arm64, x64]
  # Lets presets be dropped on the Dock icon, without becoming the default app for JSON.
  fileAssociations:
    - ext: [json, jsonc]
      name: Camfeel preset
      role: Editor
      rank: Alternate

linux:
  category: Development
  executableName: camfeel
  target: [AppImage, tar.gz]
appImage:
  # The default is --no-sandbox.
  executableArgs: []
