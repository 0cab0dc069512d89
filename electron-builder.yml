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
# The deb target insists on a home page, and Camfeel has none.
extraMetadata:
  homepage: ""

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
  include: electron/installer.nsh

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
  # Lists Camfeel under "Open with" for presets and logs, which are kinds of plain text. Naming
  # application/json would make it the default for JSON wherever only text has a default.
  mimeTypes: [text/plain]
  # The deb installs an AppArmor profile, without which Ubuntu 24.04 denies Chromium its sandbox.
  target: [deb, AppImage, tar.gz]
deb:
  maintainer: The Camfeel authors
  packageCategory: devel
  # Electron links to the last two, which electron-builder's own list leaves out. The last
  # has a new name from Ubuntu 24.04 on.
  depends:
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libxss1
    - libxtst6
    - xdg-utils
    - libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - libgbm1
    - libasound2t64 | libasound2
  # The default is a library for tray icons, and Camfeel has none.
  recommends: []
appImage:
  # The default is --no-sandbox.
  executableArgs: []
