<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE aspectj PUBLIC "-//AspectJ//DTD//EN" "aspectj.dtd">
<aspectj>
  <aspects>
    <aspect name="Configured$Listed"/>
    <aspect name="Configured$Failing"/>
    <aspect name="Configured$Unlisted" requires="no.such.Library"/>
    <concrete-aspect name="Made" extends="Configured$Template" precedence="Made, *">
      <pointcut name="scope" expression="execution(* run()) AND within(Configured..*)"/>
    </concrete-aspect>
  </aspects>
  <weaver options="-Xlint:ignore">
    <exclude within="*..Excluded"/>
  </weaver>
</aspectj>
