<project name="site" default="all">
  <property name="title" value="Tides"/>
  <macrodef name="page">
    <attribute name="name"/>
    <sequential><echo file="pages/@{name}.txt">@TITLE@: @{name}${line.separator}</echo></sequential>
  </macrodef>
  <target name="pages"><page name="high"/><page name="low"/></target>
  <target name="all" depends="pages">
    <copy todir="out">
      <fileset dir="pages" includes="*.txt"/>
      <filterset><filter token="TITLE" value="${title}"/></filterset>
      <globmapper from="*.txt" to="*.html"/>
    </copy>
    <replaceregexp file="out/low.html" match="l(o)w" replace="sl\1w"/>
    <zip destfile="site.zip" basedir="out"/>
    <unzip src="site.zip" dest="out/again"/>
    <checksum file="out/high.html" algorithm="SHA-256" property="sum"/>
    <condition property="same"><filesmatch file1="out/low.html" file2="out/again/low.html"/></condition>
    <echo message="${sum} ${same}"/>
  </target>
</project>
