<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <filter class="ch.qos.logback.classic.filter.ThresholdFilter"><level>INFO</level></filter>
    <encoder><pattern>%-5level [%thread] %logger{12} %X{order} %M:%L %msg%n%ex{1}</pattern></encoder>
  </appender>
  <appender name="file" class="ch.qos.logback.core.rolling.RollingFileAppender">
    <file>out/all.log</file>
    <rollingPolicy class="ch.qos.logback.core.rolling.FixedWindowRollingPolicy">
      <fileNamePattern>out/all.%i.log</fileNamePattern>
    </rollingPolicy>
    <triggeringPolicy class="ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy">
      <maxFileSize>1MB</maxFileSize>
    </triggeringPolicy>
    <encoder><charset>UTF-8</charset><pattern>%level %replace(%msg){'\d', '#'}%n%nopex</pattern></encoder>
  </appender>
  <root level="DEBUG"><appender-ref ref="console"/><appender-ref ref="file"/></root>
</configuration>
