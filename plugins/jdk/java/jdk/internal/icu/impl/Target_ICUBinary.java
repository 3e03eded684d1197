package jdk.internal.icu.impl;

import aotc.jdk.Redirect;
import aotc.substitute.TargetClass;

/** Keeps the formatter out of programs that only change case. The data is the image's own. */
@TargetClass(ICUBinary.class)
final class Target_ICUBinary {
    @Redirect("java.lang.String.format")
    static final String HEADER_DETAILS = "";
}
