@echo off
rem Lets this folder's Empty Chair open saved games, for the current user.
setlocal DisableDelayedExpansion
set "app=%~dp0emptychair.exe"
rem Expanded late, an ampersand in the path is no command. Explorer wants percent signs doubled.
setlocal EnableDelayedExpansion
set "app=!app:%%=%%%%!"
reg add HKCU\Software\Classes\.emptychair /ve /d EmptyChair.Game /f
reg add HKCU\Software\Classes\EmptyChair.Game /ve /d "Empty Chair saved game" /f
reg add HKCU\Software\Classes\EmptyChair.Game\shell\open\command /ve /d "\"!app!\" \"%%1\"" /f
