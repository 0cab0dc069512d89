appId: dev.camfeel.app
productName: Camfeel
artifactName: ${name}-${version}-${os}-${arch}.${ext}

directories:
  output: dist
icon: electron/icons

# Every library is bundled into out/. The command is left out: the fuses below keep it from running.
files:
  - out/main
  - out/preload
  - out/renderer
  - electron/icons/256x256.png
  - "!out/main/{cli.js,runtime,THIRD-PARTY-NOTICES.txt,.built}"
  - "!node_modules"
# Outside the archive, where a person can read them.
extraResources:
  - from: LICENSE
    to: LICENSE.camfeel.txt
  - from: out/renderer/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt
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
  # Names the desktop entry as package.json does, so that the window gets its icon.
  syncDesktopName: true
  target: [AppImage, tar.gz]
appImage:
  # The default is --no-sandbox.
  executableArgs: []
