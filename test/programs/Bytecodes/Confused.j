; What the verifier lets pass for an interface, and the JVM finds out at the call.
.class public Confused
.super java/lang/Object

.method public static lengthOfEither(ZLjava/lang/Object;)I
    .limit stack 2
    .limit locals 2
    aload_1
    iload_0
    ifeq Call
    pop
    ldc "text"
Call:
    invokeinterface java/lang/CharSequence/length()I 1
    ireturn
.end method
