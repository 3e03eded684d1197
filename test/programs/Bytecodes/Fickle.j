; An old class file may set its final fields in any of its methods.
.class public Fickle
.super java/lang/Object

.field public static final COUNT I
.field public static final ONLY LFickle;
.field public final own I

.method static <clinit>()V
    .limit stack 2
    iconst_1
    putstatic Fickle/COUNT I
    new Fickle
    dup
    invokespecial Fickle/<init>()V
    putstatic Fickle/ONLY LFickle;
    return
.end method

.method private <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.method public static change(I)V
    .limit stack 2
    iload_0
    putstatic Fickle/COUNT I
    getstatic Fickle/ONLY LFickle;
    iload_0
    putfield Fickle/own I
    return
.end method
