<Configuration status="warn">
  <Properties><Property name="folder">out</Property></Properties>
  <Appenders>
    <Console name="console"><PatternLayout pattern="%-5p %c{1.} %X{order} %M:%L %m%n%ex{short.message}"/></Console>
    <File name="file" fileName="${folder}/all.log">
      <PatternLayout pattern="%p %marker %m%n" alwaysWriteExceptions="false" charset="UTF-8"/>
      <ThresholdFilter level="warn"/>
    </File>
  </Appenders>
  <Loggers><Root level="debug"><AppenderRef ref="console"/><AppenderRef ref="file"/></Root></Loggers>
</Configuration>
