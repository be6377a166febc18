@echo off
rem Starts the kiosk whenever this user signs in, with the kiosk.toml beside this file.
rem To stop that, run: start-with-windows.cmd off
setlocal
set "KEY=HKCU\Software\Microsoft\Windows\CurrentVersion\Run"
if /i "%~1"=="off" goto off
reg add "%KEY%" /f /v "Subterra kiosk" /d "\"%~dp0..\subterra.exe\" --kiosk \"%~dp0kiosk.toml\""
exit /b

:off
reg delete "%KEY%" /f /v "Subterra kiosk"
