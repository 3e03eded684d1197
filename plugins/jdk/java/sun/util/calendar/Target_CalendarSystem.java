package sun.util.calendar;

import aotc.substitute.Substitute;
import aotc.substitute.TargetClass;

/** Makes the calendar systems without reflection. */
@TargetClass(CalendarSystem.class)
final class Target_CalendarSystem {
    @Substitute
    public static CalendarSystem forName(String name) {
        return switch (name) {
            case "gregorian" -> CalendarSystem.getGregorianCalendar();
            case "julian" -> Julian.SYSTEM;
            case "japanese" -> Japanese.SYSTEM;
            default -> null;
        };
    }

    private static final class Julian {
        static final CalendarSystem SYSTEM = new JulianCalendar();
    }

    private static final class Japanese {
        static final CalendarSystem SYSTEM =
                LocalGregorianCalendar.getLocalGregorianCalendar("japanese");
    }
}
