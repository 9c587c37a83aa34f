; The set-up program. installers/windows.py defines VERSION, NUMBERS, WORK and OUT.
; The player's games are in %LOCALAPPDATA%\spider-qt, which nothing here touches.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "Spider Qt"
!define GAME "$INSTDIR\Spider Qt.exe"
!define COMMAND_LINE "$INSTDIR\spider-qt.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\spider-qt"
!define CLASSES "Software\Classes"
!define FILE_TYPE "SpiderQt.Game"

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

!define MUI_ICON "${WORK}/icons/spider-qt.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/icons/welcome.bmp"
; Our own words throughout: those of NSIS say „Sie“, and the game says „du“.
!define MUI_WELCOMEPAGE_TITLE "${NAME} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "$(Installing)"
!define MUI_PAGE_HEADER_SUBTEXT "$(Moment)"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(InStartMenu)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!insertmacro MUI_PAGE_FINISH
!define MUI_PAGE_HEADER_TEXT "${NAME} ${VERSION}"
!define MUI_PAGE_HEADER_SUBTEXT "$(Summary)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "$(Removing)"
!define MUI_PAGE_HEADER_SUBTEXT "$(Moment)"
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses; the first is for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

!macro Text id english german
  LangString ${id} ${LANG_ENGLISH} "${english}"
  LangString ${id} ${LANG_GERMAN} "${german}"
!macroend
!insertmacro Text Summary \
  "Spider Solitaire with a joker and a coach" \
  "Spider-Solitär mit Joker und Trainer"
!insertmacro Text Welcome \
  "$(Summary).$\n$\nThe game is installed for you alone and needs no administrator rights. If you have an older version, your games and statistics are kept." \
  "$(Summary).$\n$\nDas Spiel wird nur für dich installiert und braucht keine Administratorrechte. Hast du schon eine ältere Version, bleiben deine Spiele und deine Statistik erhalten."
!insertmacro Text SavedGame "${NAME} game" "Spielstand von ${NAME}"
!insertmacro Text Installing "Installing ${NAME}" "${NAME} wird installiert"
!insertmacro Text Removing "Removing ${NAME}" "${NAME} wird entfernt"
!insertmacro Text Moment "This takes only a moment." "Das dauert nur einen Moment."
!insertmacro Text Installed "${NAME} is installed" "${NAME} ist installiert"
!insertmacro Text InStartMenu \
  "You will find the game in the Start menu." \
  "Du findest das Spiel im Startmenü."
!insertmacro Text PlayNow "&Play now" "&Jetzt spielen"
!insertmacro Text Farewell \
  "${NAME} will be removed. Your games, statistics and settings are kept." \
  "${NAME} wird entfernt. Deine Spiele, deine Statistik und deine Einstellungen bleiben erhalten."
!insertmacro Text StillOpen \
  "${NAME} is still open. Close it, then try again." \
  "${NAME} ist noch geöffnet. Schließe das Spiel und versuche es dann noch einmal."

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) The Spider Qt authors"

; A running program cannot be opened for writing. Replacing half of its files would break it.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, never the whole folder: /D= may have chosen one that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "${COMMAND_LINE}"
  ${If} ${FileExists} "${GAME}"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${GAME}"
  Delete "${COMMAND_LINE}"
  Delete "$INSTDIR\NOTICES.txt"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${WORK}/spider-qt/*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "${SHORTCUT}" "${GAME}" "" "${GAME}" 0 SW_SHOWNORMAL "" "$(Summary)"

  ; Our own files open with a double click. For KPatience's we only join the list under "Open with".
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(SavedGame)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${GAME}" --no-terminal "%1"'
  WriteRegStr HKCU "${CLASSES}\.spider" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\.kpat\OpenWithProgids" "${FILE_TYPE}" ""
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${APPS_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${APPS_KEY}" Publisher "The Spider Qt authors"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${APPS_KEY}"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  ReadRegStr $0 HKCU "${CLASSES}\.spider" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.spider"
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\.kpat\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.kpat\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.kpat"
  !insertmacro AnnounceFileTypes
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
SectionEnd
