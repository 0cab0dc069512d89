# Puts Camfeel in Explorer's "Open with" menu. electron-builder's own fileAssociations would also set
# each extension's default value, and so make Camfeel the program for every JSON file.

!define PRESET_CLASS "Camfeel.Preset"

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${PRESET_CLASS}\DefaultIcon" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}",0'
  WriteRegStr SHELL_CONTEXT "Software\Classes\${PRESET_CLASS}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.json\OpenWithProgids" "${PRESET_CLASS}" ""
  WriteRegStr SHELL_CONTEXT "Software\Classes\.jsonc\OpenWithProgids" "${PRESET_CLASS}" ""
  # SHCNE_ASSOCCHANGED, so that Explorer reads them now. The uninstaller sends its own.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, i 0, i 0)"
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.json\OpenWithProgids" "${PRESET_CLASS}"
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.jsonc\OpenWithProgids" "${PRESET_CLASS}"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${PRESET_CLASS}"
!macroend
