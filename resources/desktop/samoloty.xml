<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-samoloty">
    <comment>Samoloty game</comment>
    <comment xml:lang="pl">Gra programu Samoloty</comment>
    <sub-class-of type="application/json"/>
    <icon name="samoloty"/>
    <glob pattern="*.samoloty"/>
  </mime-type>
</mime-info>
