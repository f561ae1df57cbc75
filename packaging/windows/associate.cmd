@echo off
rem Lets this folder's Empty Chair open saved games, for the current user.
reg add HKCU\Software\Classes\.emptychair /ve /d EmptyChair.Game /f
reg add HKCU\Software\Classes\EmptyChair.Game /ve /d "Empty Chair saved game" /f
reg add HKCU\Software\Classes\EmptyChair.Game\shell\open\command /ve /d "\"%~dp0emptychair.exe\" \"%%1\"" /f
