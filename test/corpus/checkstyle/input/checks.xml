<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="basedir" value="."/>
  <module name="LineLength"><property name="max" value="40"/></module>
  <module name="TreeWalker">
    <module name="UnusedImports"/>
    <module name="MagicNumber"><property name="ignoreNumbers" value="0, 1"/></module>
    <module name="MethodName"/>
    <module name="NeedBraces"><property name="tokens" value="LITERAL_IF"/></module>
  </module>
</module>
