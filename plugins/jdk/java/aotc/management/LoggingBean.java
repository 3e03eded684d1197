package aotc.management;

import java.lang.management.PlatformLoggingMXBean;
import java.util.List;
import java.util.logging.LogManager;
import javax.management.MalformedObjectNameException;
import javax.management.ObjectName;

/** Calls java.logging directly, where the JDK's bean finds it through the module layer. */
@SuppressWarnings("deprecation")
final class LoggingBean implements PlatformLoggingMXBean {
    static final LoggingBean INSTANCE = new LoggingBean();

    @Override
    public ObjectName getObjectName() {
        try {
            return new ObjectName(LogManager.LOGGING_MXBEAN_NAME);
        } catch (MalformedObjectNameException impossible) {
            throw new InternalError(impossible);
        }
    }

    @Override
    public List<String> getLoggerNames() {
        return LogManager.getLoggingMXBean().getLoggerNames();
    }

    @Override
    public String getLoggerLevel(String logger) {
        return LogManager.getLoggingMXBean().getLoggerLevel(logger);
    }

    @Override
    public void setLoggerLevel(String logger, String level) {
        LogManager.getLoggingMXBean().setLoggerLevel(logger, level);
    }

    @Override
    public String getParentLoggerName(String logger) {
        return LogManager.getLoggingMXBean().getParentLoggerName(logger);
    }
}
