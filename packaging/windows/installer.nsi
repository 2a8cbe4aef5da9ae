; Installs for one user, with no administrator. Pack.cmake gives VERSION, FILES, REMOVALS and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "Lone Star Companion"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\LoneStarCompanion"
!define CLASSES "Software\Classes"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON lonestar.ico
!define MUI_UNICON lonestar.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games, scenarios, library and preferences stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The ${NAME} authors, under the MIT licence"

; Windows cannot replace or delete a library that is in use, and half a program is worse than an old one.
!macro WaitUntilClosed
  ${Do}
    ClearErrors
    Delete "$INSTDIR\Qt6Core.dll"
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "Close ${NAME} first." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro FileType suffix type title
  WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" "${type}" ""
  WriteRegStr HKCU "${CLASSES}\${type}" "" "${title}"
  WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

Section
  !insertmacro WaitUntilClosed
  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  !insertmacro FileType .lonestar LoneStar.Game "${NAME} saved game"
  WriteRegStr HKCU "${CLASSES}\.lonestar" "" LoneStar.Game
  ; Other programs use TOML too, so ours is only offered under "Open with".
  !insertmacro FileType .toml LoneStar.Scenario "TOML file"
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" Publisher "The ${NAME} authors"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${REMOVALS}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${CLASSES}\.lonestar"
  DeleteRegKey HKCU "${CLASSES}\LoneStar.Game"
  DeleteRegKey HKCU "${CLASSES}\LoneStar.Scenario"
  DeleteRegValue HKCU "${CLASSES}\.toml\OpenWithProgids" LoneStar.Scenario
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
