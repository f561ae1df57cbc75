<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-emptychair">
    <comment>Empty Chair saved game</comment>
    <icon name="emptychair"/>
    <glob pattern="*.emptychair"/>
  </mime-type>
</mime-info>
