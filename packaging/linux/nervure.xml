<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nervure-project">
    <comment>Nervure project</comment>
    <comment xml:lang="es">Proyecto de Nervure</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.nervure"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="NRVE"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
