package java.lang;

import aotc.jdk.Account;
import aotc.jdk.FileStatus;
import aotc.jdk.Posix;
import aotc.jdk.ProcessLocale;
import aotc.substitute.Alias;
import aotc.substitute.Native;
import aotc.substitute.TargetClass;
import java.util.List;

/** Describes a process from /proc. */
@TargetClass(ProcessHandleImpl.Info.class)
final class Target_ProcessHandleImpl_Info {
    @Alias String command;
    @Alias String commandLine;
    @Alias String[] arguments;
    @Alias long totalTime;
    @Alias long startTime;
    @Alias String user;

    @Native
    private void info0(long process) {
        ProcessRecord record = ProcessRecord.of(process);
        if (record == null) {
            return;
        }
        totalTime = record.cpuNanos;
        startTime = record.startMillis;

        byte[] owner = new Account(false, null, FileStatus.of("/proc/" + process).user).name;
        user = owner == null ? null : new String(owner, ProcessLocale.charset());

        byte[] path = new byte[Posix.PATH_MAX];
        int length = Posix.readLink(Posix.path("/proc/" + process + "/exe"), path);
        command = length < 0 ? null : new String(path, 0, length, ProcessLocale.charset());

        List<String> words = ProcessRecord.commandLine(process);
        if (!words.isEmpty()) {
            commandLine = String.join(" ", words);
            String first = words.remove(0);
            command = command == null ? first : command;
            arguments = words.isEmpty() ? null : words.toArray(new String[0]);
        }
    }
}
