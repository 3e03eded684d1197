<!DOCTYPE suite>
<suite name="all">
  <test name="sums"><classes><class name="Sums"/></classes></test>
</suite>
