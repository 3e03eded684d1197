<ivy-module version="2.0">
  <info organisation="example" module="whole"/>
  <dependencies><dependency org="example" name="part" rev="1.+"/></dependencies>
</ivy-module>
