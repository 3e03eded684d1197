<ivy-module version="2.0">
  <info organisation="example" module="part" revision="1.2" publication="20240101000000"/>
  <publications><artifact type="txt"/></publications>
</ivy-module>
