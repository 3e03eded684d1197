package aotc.gradle;

import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;

/** The block {@code aotc { }} of a build script. */
public interface AotcExtension {
    /** The command, by its path or its name. */
    Property<String> getCommand();

    /** By default that of the application plugin, or else of the jar's manifest. */
    Property<String> getMainClass();

    /** With this, the jars are on the module path. */
    Property<String> getMainModule();

    RegularFileProperty getImage();

    /** The CPUs to build for, each into a file of its own. By default, only this machine's. */
    ListProperty<String> getTargets();

    /** Each is NAME[,key=value]..., as for --plugin. */
    ListProperty<String> getPlugins();

    /** The profiles for --pgo. */
    ConfigurableFileCollection getProfiles();

    /** More options for the command. */
    ListProperty<String> getArguments();
}
