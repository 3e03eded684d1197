aotc profile 1
method aotc.jdk.Accelerators.hasCiphers()Z 2
method aotc.jdk.Accelerators.hasDigests()Z 2
branch 11 0 0 32
method aotc.jdk.Base64Runs.encode([BII[BIZ)I 2
method aotc.jdk.ByteRuns.canScan([BII)Z 4
branch 9 0 0 32
branch 17 0 0 32
method aotc.jdk.ByteRuns.firstByte(J)I 9
method aotc.jdk.ByteRuns.hasNegatives([BII)Z 5
branch 58 0 32 0
method aotc.jdk.ByteRuns.hash(J)I 8
method aotc.jdk.ByteRuns.hash([B)I 9
method aotc.jdk.ByteRuns.indexAmongMany([B[BIII)I 2
method aotc.jdk.ByteRuns.indexOf([BBII)I 13
method aotc.jdk.ByteRuns.indexOf([B[BIII)I 4
branch 131 0 0 32
method aotc.jdk.ByteRuns.last(JI)J 4
method aotc.jdk.ByteRuns.laterMismatch([B[BI)I 5
method aotc.jdk.ByteRuns.matches([BI[BI)Z 2
branch 3 0 32 0
branch 44 0 0 32
branch 104 0 0 32
method aotc.jdk.ByteRuns.mismatch([B[BI)I 10
branch 1 0 0 32
method aotc.jdk.ByteRuns.repeated(B)J 7
method aotc.jdk.ByteRuns.word([BI)J 14
method aotc.jdk.ByteRuns.wordBefore([BI)J 8
method aotc.jdk.ByteRuns.zeros(J)J 9
method aotc.jdk.CStrings.bytesAt(J)[B 2
method aotc.jdk.CStrings.encodeName(Ljava.lang.String;)[B 11
branch 20 0 1 31
branch 35 0 32 0
branch 47 0 0 32
branch 52 0 32 0
branch 69 0 0 32
branch 97 0 32 0
method aotc.jdk.CStrings.length(J)I 13
branch 10 0 2 30
method aotc.jdk.CStrings.readName(J)Ljava.lang.String; 13
branch 55 0 32 0
branch 91 0 0 32
method aotc.jdk.CharRuns.canConvert(IIIII)Z 14
branch 15 0 0 32
branch 23 0 0 32
branch 31 0 0 32
method aotc.jdk.CharRuns.canSearch([BII)Z 2
method aotc.jdk.CharRuns.narrow(Ljava.lang.Object;I[BIII)I 13
method aotc.jdk.CharRuns.putNarrowed([BIJ)V 12
method aotc.jdk.CharRuns.widen([BILjava.lang.Object;II)V 4
method aotc.jdk.CharRuns.widenFour([BILjava.lang.Object;I)V 3
method aotc.jdk.CharRuns.wordAt(Ljava.lang.Object;I)J 12
method aotc.jdk.FileNames.hash([B)I 2
branch 14 0 1 31
method aotc.jdk.Heap.newArray(Ljava.lang.Class;I)Ljava.lang.Object; 2
branch 1 0 32 0
method aotc.jdk.Memory.arrayBase()J 14
method aotc.jdk.Packed.filled([Ljava.lang.Object;)Ljava.lang.Object; 2
branch 11 0 2 30
method aotc.jdk.Packed.nextByte()I 4
method aotc.jdk.Packed.number()I 4
branch 9 0 0 32
method aotc.jdk.Packed.units(I)[C 5
branch 22 0 31 1
branch 52 0 31 1
method aotc.jdk.Packed.value()Ljava.lang.Object; 4
method aotc.jdk.Primitives.bitsOf(Ljava.lang.Object;C)J 2
method aotc.jdk.Primitives.box(JC)Ljava.lang.Object; 2
method aotc.jdk.Primitives.kindOf(Ljava.lang.Class;)C 2
method aotc.jdk.Primitives.kindOfBox(Ljava.lang.Object;)C 2
method aotc.jdk.Primitives.rankOf(C)I 2
method aotc.jdk.Primitives.widens(CC)Z 2
method aotc.jdk.math.ShortDecimals.parse(Ljava.lang.String;)D 2
method aotc.reflect.Attributes.get([[BI)[B 2
method aotc.reflect.ClassData.of(Ljava.lang.Class;)Laotc.reflect.ClassData; 2
branch 10 0 0 32
method aotc.reflect.Construction.newInstance([Ljava.lang.Object;)Ljava.lang.Object; 2
branch 10 0 32 0
branch 28 0 32 0
branch 74 0 32 0
method aotc.reflect.Invoker.call(Laotc.reflect.MemberData;Ljava.lang.Object;[Ljava.lang.Object;)Ljava.lang.Object; 2
branch 7 0 32 0
branch 23 0 32 0
method aotc.reflect.Invoker.fits(Ljava.lang.Object;Ljava.lang.Class;)Z 2
method aotc.reflect.LateClassData.attributesIn(J)[[B 5
branch 25 0 31 1
branch 29 0 32 0
method aotc.reflect.LateClassData.describe(Ljava.lang.Class;)Laotc.reflect.ClassData; 2
method aotc.reflect.LateClassData.list(I)[Laotc.reflect.MemberData; 6
branch 118 0 32 0
branch 150 0 32 0
method aotc.reflect.LateInvoker.run(Ljava.lang.Object;[Ljava.lang.Object;I)Ljava.lang.Object; 2
method aotc.reflect.ListedLinkage.lambda$call$5([Ljava.lang.Object;)Ljava.lang.Object; 2
method aotc.reflect.ListedLinkage.receiverIn([Ljava.lang.Object;)Ljava.lang.Object; 2
method aotc.reflect.ListedMember.invoker(Z)Laotc.reflect.Invoker; 2
method aotc.reflect.Members.hasMembers(Ljava.lang.Class;)Z 2
branch 4 0 0 32
branch 11 0 0 32
method aotc.reflect.Members.listedMethods(Ljava.lang.Class;Z)[Ljava.lang.reflect.Method; 2
branch 6 0 0 32
branch 22 0 31 1
branch 33 0 0 32
method aotc.reflect.Members.userOf(Ljava.lang.reflect.AccessibleObject;)Ljava.lang.Class; 2
method aotc.reflect.MethodCall.invoke(Ljava.lang.Object;[Ljava.lang.Object;)Ljava.lang.Object; 2
method aotc.reflect.ProxyMethod.invoke(Ljava.lang.reflect.Proxy;[Ljava.lang.Object;)Ljava.lang.Object; 2
method com.sun.crypto.provider.GHASH.ghashRangeCheck([BII[J[J)V 2
method java.io.BufferedInputStream.getBufIfOpen()[B 7
branch 6 0 32 0
method java.io.BufferedInputStream.read()I 5
branch 8 0 32 0
method java.io.BufferedInputStream.read([BII)I 2
branch 19 0 32 0
branch 31 0 32 0
branch 56 0 32 0
branch 82 0 1 31
method java.io.BufferedReader$1.hasNext()Z 2
method java.io.BufferedReader$1.next()Ljava.lang.String; 2
method java.io.BufferedReader.ensureOpen()V 3
branch 4 0 32 0
method java.io.BufferedReader.readLine(Z[Z)Ljava.lang.String; 8
branch 15 0 0 32
branch 22 0 32 0
branch 48 0 31 1
branch 63 0 32 0
branch 98 0 32 0
branch 145 0 0 32
branch 161 0 1 31
branch 168 0 32 0
branch 205 0 0 32
branch 209 0 0 32
branch 271 0 32 0
method java.io.BufferedWriter.ensureOpen()V 2
branch 4 0 32 0
method java.io.ByteArrayOutputStream.ensureCapacity(I)V 2
method java.io.ByteArrayOutputStream.write([BII)V 2
method java.io.DataInputStream.readFully([BII)V 2
branch 37 0 32 0
method java.io.DataInputStream.readUTF(Ljava.io.DataInput;)Ljava.lang.String; 7
branch 15 0 0 32
branch 31 0 32 0
branch 95 0 2 30
branch 112 0 32 0
branch 137 0 32 0
method java.io.DataInputStream.readUnsignedShort()I 2
branch 18 0 32 0
method java.io.DataOutputStream.incCount(I)V 2
branch 8 0 32 0
method java.io.DataOutputStream.writeUTF(Ljava.lang.String;Ljava.io.DataOutput;)I 3
branch 29 0 0 32
branch 34 0 32 0
branch 206 0 0 32
branch 211 0 32 0
method java.lang.AbstractStringBuilder.<init>(I)V 2
method java.lang.AbstractStringBuilder.append(C)Ljava.lang.AbstractStringBuilder; 7
branch 23 0 0 32
method java.lang.AbstractStringBuilder.append(C)Ljava.lang.AbstractStringBuilder;#original 2
branch 21 0 0 32
branch 49 0 32 0
method java.lang.AbstractStringBuilder.append(I)Ljava.lang.AbstractStringBuilder; 2
method java.lang.AbstractStringBuilder.append(Ljava.lang.AbstractStringBuilder;)Ljava.lang.AbstractStringBuilder; 2
branch 1 0 32 0
branch 32 0 32 0
method java.lang.AbstractStringBuilder.append(Ljava.lang.CharSequence;)Ljava.lang.AbstractStringBuilder; 2
branch 1 0 32 0
branch 13 0 31 1
branch 29 0 0 32
method java.lang.AbstractStringBuilder.append(Ljava.lang.CharSequence;II)Ljava.lang.AbstractStringBuilder; 3
branch 1 0 32 0
branch 38 0 0 32
method java.lang.AbstractStringBuilder.append(Ljava.lang.String;)Ljava.lang.AbstractStringBuilder; 13
branch 1 0 0 32
method java.lang.AbstractStringBuilder.append(Ljava.lang.String;)Ljava.lang.AbstractStringBuilder;#original 3
branch 1 0 32 0
method java.lang.AbstractStringBuilder.appendChars(Ljava.lang.String;II)V 3
branch 4 0 0 32
branch 11 0 0 32
method java.lang.AbstractStringBuilder.checkRange(III)V 3
branch 1 0 0 32
branch 6 0 0 32
branch 11 0 32 0
method java.lang.AbstractStringBuilder.ensureCapacityInternal(I)V 4
method java.lang.AbstractStringBuilder.getBytes([BIB)V 2
branch 5 0 0 32
method java.lang.AbstractStringBuilder.getCoder()B 2
method java.lang.AbstractStringBuilder.isLatin1()Z 5
method java.lang.AbstractStringBuilder.length()I 2
method java.lang.AbstractStringBuilder.newCapacity(I)I 3
branch 38 0 32 0
method java.lang.AbstractStringBuilder.putStringAt(ILjava.lang.String;)V 2
method java.lang.AbstractStringBuilder.putStringAt(ILjava.lang.String;II)V 3
branch 8 0 32 0
method java.lang.ArrayCopy.copy(Ljava.lang.Object;ILjava.lang.Object;II)V 2
branch 24 0 0 32
method java.lang.ArrayCopy.copyAlike(Ljava.lang.Object;ILjava.lang.Object;II)V 14
branch 1 0 0 32
branch 5 0 0 32
branch 17 0 32 0
method java.lang.ArrayCopy.copyUnlike(Ljava.lang.Object;ILjava.lang.Object;II)V 5
branch 4 0 0 32
branch 17 0 0 32
branch 75 0 32 0
method java.lang.ArrayCopy.isOutside(Ljava.lang.Object;ILjava.lang.Object;II)Z 14
branch 6 0 0 32
branch 17 0 0 32
branch 28 0 32 0
method java.lang.Character.charCount(I)I 5
method java.lang.Character.digit(CI)I 3
method java.lang.Character.digit(II)I 3
method java.lang.Character.forDigit(II)C 2
method java.lang.Character.isBmpCodePoint(I)Z 3
branch 4 0 0 32
method java.lang.Character.isHighSurrogate(C)Z 5
method java.lang.Character.isLowSurrogate(C)Z 2
branch 9 0 0 32
method java.lang.Character.isSurrogate(C)Z 3
branch 3 0 32 0
method java.lang.Character.isWhitespace(I)Z 2
method java.lang.Character.toLowerCase(I)I 3
method java.lang.Character.toUpperCase(I)I 2
method java.lang.Character.toUpperCaseEx(I)I 2
method java.lang.CharacterData.of(I)Ljava.lang.CharacterData; 7
method java.lang.CharacterData00.getProperties(I)I 2
method java.lang.CharacterData00.isWhitespace(I)Z 2
method java.lang.CharacterData00.toLowerCase(I)I 2
method java.lang.CharacterData00.toUpperCaseEx(I)I 2
method java.lang.CharacterDataLatin1.digit(II)I 3
branch 7 0 0 32
branch 12 0 0 32
branch 17 0 0 32
branch 23 0 0 32
method java.lang.CharacterDataLatin1.getProperties(I)I 8
method java.lang.CharacterDataLatin1.isJavaIdentifierPart(I)Z 2
method java.lang.CharacterDataLatin1.isWhitespace(I)Z 2
branch 14 0 31 1
method java.lang.CharacterDataLatin1.toLowerCase(I)I 5
branch 21 0 0 32
method java.lang.CharacterDataLatin1.toUpperCase(I)I 2
branch 21 0 0 32
method java.lang.CharacterDataLatin1.toUpperCaseEx(I)I 5
branch 21 0 0 32
method java.lang.Class.cast(Ljava.lang.Object;)Ljava.lang.Object; 3
branch 9 0 32 0
method java.lang.Class.enumConstantDirectory()Ljava.util.Map; 2
method java.lang.Class.getComponentType()Ljava.lang.Class; 2
branch 4 0 0 32
method java.lang.Class.getMethod(Ljava.lang.String;[Ljava.lang.Class;)Ljava.lang.reflect.Method; 2
method java.lang.Class.getMethod0(Ljava.lang.String;[Ljava.lang.Class;)Ljava.lang.reflect.Method; 2
branch 3 0 32 0
method java.lang.Class.getMethodsRecursive(Ljava.lang.String;[Ljava.lang.Class;Z)Ljava.lang.PublicMethods$MethodList; 2
method java.lang.Class.getModifiers()I 2
method java.lang.Class.getReflectionFactory()Ljdk.internal.reflect.ReflectionFactory; 2
branch 5 0 0 32
method java.lang.Class.isArray()Z 2
method java.lang.Class.isAssignableFrom(Ljava.lang.Class;)Z 2
method java.lang.Class.isInstance(Ljava.lang.Object;)Z 3
branch 1 0 0 32
method java.lang.Class.isPrimitive()Z 3
method java.lang.Classes.inside(Ljava.lang.Class;)Ljava.lang.Target_Class; 2
method java.lang.Classes.kindOf(Ljava.lang.Class;)C 2
method java.lang.Concatenations.allocate(J)[B 2
branch 10 0 32 0
method java.lang.Concatenations.finish([BJ)Ljava.lang.String; 2
method java.lang.Concatenations.joinLIL(Ljava.lang.Object;ILjava.lang.Object;)Ljava.lang.String; 2
method java.lang.Double.isInfinite(D)Z 2
method java.lang.Enum.hashCode()I 2
method java.lang.Enum.ordinal()I 2
method java.lang.Enum.valueOf(Ljava.lang.Class;Ljava.lang.String;)Ljava.lang.Enum; 2
method java.lang.Frames.capture(I)[J 2
branch 15 0 0 32
method java.lang.Frames.isMachinery(Ljava.lang.Class;)Z 2
method java.lang.Frames.next()Z 2
branch 27 0 32 0
method java.lang.Frames.toElement()Ljava.lang.StackTraceElement; 2
branch 23 0 32 0
branch 36 0 0 32
method java.lang.Frames.type()Ljava.lang.Class; 2
method java.lang.Integer.<init>(I)V 3
method java.lang.Integer.compare(II)I 2
method java.lang.Integer.equals(Ljava.lang.Object;)Z 3
branch 4 0 0 32
branch 18 0 0 32
method java.lang.Integer.getChars(II[B)I 4
branch 4 0 32 0
branch 16 0 0 32
branch 116 0 32 0
method java.lang.Integer.hashCode()I 3
method java.lang.Integer.hashCode(I)I 3
method java.lang.Integer.intValue()I 3
method java.lang.Integer.parseInt(Ljava.lang.String;I)I 3
branch 1 0 32 0
branch 16 0 32 0
branch 54 0 32 0
branch 105 0 0 32
branch 197 0 0 32
branch 204 0 32 0
branch 226 0 32 0
method java.lang.Integer.stringSize(I)I 3
branch 3 0 0 32
branch 19 0 0 32
method java.lang.Integer.sum(II)I 2
method java.lang.Integer.toString(I)Ljava.lang.String; 2
method java.lang.Integer.valueOf(I)Ljava.lang.Integer; 3
method java.lang.InternTable$Entry.text()Ljava.lang.String; 2
method java.lang.InternTable.dropDeadEntries()V 4
branch 13 0 0 32
branch 76 0 0 32
method java.lang.InternTable.find([Ljava.lang.InternTable$Entry;Ljava.lang.String;)Ljava.lang.String; 8
method java.lang.InternTable.findInImage(Ljava.lang.String;)Ljava.lang.String; 8
method java.lang.InternTable.firstSlot(I[Ljava.lang.Object;)I 5
method java.lang.InternTable.insert([Ljava.lang.InternTable$Entry;Ljava.lang.InternTable$Entry;)V 3
method java.lang.InternTable.intern(Ljava.lang.String;)Ljava.lang.String; 5
method java.lang.Long.formatUnsignedLong0(JI[BII)V 2
method java.lang.Long.getChars(JI[B)I 2
branch 6 0 32 0
branch 18 0 0 32
branch 193 0 32 0
method java.lang.Long.longValue()J 2
method java.lang.Long.signum(J)I 2
method java.lang.Long.stringSize(J)I 2
branch 5 0 0 32
branch 24 0 0 32
method java.lang.Long.toHexString(J)Ljava.lang.String; 2
method java.lang.Long.toUnsignedString0(JI)Ljava.lang.String; 2
method java.lang.Long.valueOf(J)Ljava.lang.Long; 2
branch 9 0 0 32
method java.lang.Math.abs(J)J 2
method java.lang.Math.addExact(II)I 2
branch 11 0 32 0
method java.lang.Math.addExact(JJ)J 2
branch 16 0 32 0
method java.lang.Math.max(II)I 14
method java.lang.Math.min(II)I 14
method java.lang.Math.multiplyExact(II)I 2
branch 11 0 32 0
method java.lang.Math.pow(DD)D 2
method java.lang.Object.hashCode()I 2
method java.lang.PublicMethods$Key.matches(Ljava.lang.reflect.Method;Ljava.lang.String;[Ljava.lang.Class;)Z 3
branch 22 0 1 31
method java.lang.PublicMethods$MethodList.filter([Ljava.lang.reflect.Method;Ljava.lang.String;[Ljava.lang.Class;Z)Ljava.lang.PublicMethods$MethodList; 3
branch 32 0 31 1
branch 43 0 0 32
branch 58 0 0 32
method java.lang.PublicMethods$MethodList.getMostSpecific()Ljava.lang.reflect.Method; 2
branch 16 0 32 0
method java.lang.String.<init>([BB)V 10
method java.lang.String.<init>([BIII)V 2
method java.lang.String.<init>([BIILjava.nio.charset.Charset;)V 2
branch 18 0 32 0
method java.lang.String.<init>([BLjava.nio.charset.Charset;)V 2
method java.lang.String.<init>([CII)V 6
method java.lang.String.<init>([CIILjava.lang.Void;)V 13
method java.lang.String.charAt(I)C 15
branch 11 0 0 32
branch 19 0 32 0
method java.lang.String.checkBoundsBeginEnd(III)V 14
branch 1 0 0 32
branch 6 0 0 32
branch 11 0 32 0
method java.lang.String.checkBoundsOffCount(III)V 14
branch 1 0 0 32
branch 5 0 0 32
branch 12 0 32 0
method java.lang.String.checkIndex(II)V 5
branch 1 0 0 32
branch 6 0 32 0
method java.lang.String.codePointAt(I)I 4
method java.lang.String.coder()B 14
method java.lang.String.compareTo(Ljava.lang.Object;)I 2
method java.lang.String.compareTo(Ljava.lang.String;)I 5
branch 22 0 0 32
method java.lang.String.decode2(II)C 2
method java.lang.String.decodeUTF8_UTF16([BII[BIZ)I 2
method java.lang.String.encode(Ljava.nio.charset.Charset;B[B)[B 2
branch 4 0 0 32
method java.lang.String.encodeUTF8(B[BZ)[B 2
branch 18 0 0 32
method java.lang.String.encodeUTF8_UTF16([BZ)[B 2
method java.lang.String.equals(Ljava.lang.Object;)Z 14
branch 33 0 0 32
method java.lang.String.equalsIgnoreCase(Ljava.lang.String;)Z 3
branch 10 0 2 30
method java.lang.String.getBytes(Ljava.nio.charset.Charset;)[B 2
branch 1 0 32 0
method java.lang.String.getBytes([BIB)V 3
branch 5 0 0 32
method java.lang.String.getBytes([BIIBI)V 3
branch 6 0 0 32
method java.lang.String.getChars(II[CI)V 2
branch 23 0 0 32
method java.lang.String.hashCode()I 14
method java.lang.String.hashCode()I#original 14
branch 6 0 0 32
branch 20 0 0 32
branch 42 0 32 0
method java.lang.String.indexOf(I)I 3
method java.lang.String.indexOf(II)I 8
method java.lang.String.indexOf(Ljava.lang.String;)I 3
branch 10 0 0 32
method java.lang.String.isEmpty()Z 8
method java.lang.String.isLatin1()Z 15
method java.lang.String.isNotContinuation(I)Z 2
method java.lang.String.join(Ljava.lang.CharSequence;[Ljava.lang.CharSequence;)Ljava.lang.String; 2
method java.lang.String.join(Ljava.lang.String;Ljava.lang.String;Ljava.lang.String;[Ljava.lang.String;I)Ljava.lang.String; 2
branch 107 0 0 32
branch 123 0 32 0
method java.lang.String.length()I 14
method java.lang.String.rangeCheck([CII)Ljava.lang.Void; 6
method java.lang.String.regionMatches(ZILjava.lang.String;II)Z 2
method java.lang.String.replace(CC)Ljava.lang.String; 2
branch 2 0 0 32
branch 9 0 0 32
method java.lang.String.split(Ljava.lang.String;I)[Ljava.lang.String; 2
method java.lang.String.startsWith(Ljava.lang.String;)Z 7
method java.lang.String.startsWith(Ljava.lang.String;I)Z 14
branch 1 0 0 32
branch 50 0 0 32
method java.lang.String.strip()Ljava.lang.String; 2
method java.lang.String.substring(II)Ljava.lang.String; 12
method java.lang.String.toCharArray()[C 2
method java.lang.String.toString()Ljava.lang.String; 4
method java.lang.String.toUpperCase(Ljava.util.Locale;)Ljava.lang.String; 2
method java.lang.String.trim()Ljava.lang.String; 3
branch 4 0 0 32
method java.lang.String.value()[B 4
method java.lang.String.valueOf(Ljava.lang.Object;)Ljava.lang.String; 3
branch 1 0 32 0
method java.lang.StringBuffer.append(C)Ljava.lang.StringBuffer; 2
method java.lang.StringBuffer.length()I 2
method java.lang.StringBuffer.toString()Ljava.lang.String; 2
branch 4 0 0 32
method java.lang.StringBuilder.<init>()V 2
method java.lang.StringBuilder.append(C)Ljava.lang.StringBuilder; 2
method java.lang.StringBuilder.append(I)Ljava.lang.StringBuilder; 2
method java.lang.StringBuilder.append(Ljava.lang.String;)Ljava.lang.StringBuilder; 4
method java.lang.StringBuilder.length()I 2
method java.lang.StringBuilder.toString()Ljava.lang.String; 3
method java.lang.StringCoding.hasNegatives([BII)Z 2
branch 6 0 0 32
method java.lang.StringConcatHelper.checkOverflow(J)J 3
branch 2 0 0 32
method java.lang.StringConcatHelper.mix(JI)J 2
method java.lang.StringConcatHelper.mix(JLjava.lang.String;)J 3
method java.lang.StringConcatHelper.newArray(J)[B 2
branch 13 0 32 0
method java.lang.StringConcatHelper.prepend(J[BI)J 2
method java.lang.StringConcatHelper.prepend(J[BLjava.lang.String;)J 3
method java.lang.StringConcatHelper.stringOf(Ljava.lang.Object;)Ljava.lang.String; 3
branch 1 0 0 32
branch 10 0 32 0
method java.lang.StringLatin1.canEncode(I)Z 9
branch 4 0 0 32
method java.lang.StringLatin1.compareTo([B[B)I 3
method java.lang.StringLatin1.equals([B[B)Z 14
method java.lang.StringLatin1.getChar([BI)C 2
method java.lang.StringLatin1.getChars([BII[CI)V 2
method java.lang.StringLatin1.hashCode([B)I 12
method java.lang.StringLatin1.hashCode([B)I#original 14
method java.lang.StringLatin1.indexOf([BII)I 11
branch 17 0 0 32
branch 23 0 32 0
method java.lang.StringLatin1.indexOf([BI[BII)I 3
branch 10 0 0 32
branch 14 0 0 32
branch 20 0 0 32
method java.lang.StringLatin1.indexOf([B[B)I 3
branch 2 0 32 0
method java.lang.StringLatin1.indexOfNonWhitespace([B)I 2
method java.lang.StringLatin1.inflate([BI[CII)V 5
method java.lang.StringLatin1.inflate([BI[CII)V#original 3
method java.lang.StringLatin1.lastIndexOfNonWhitespace([B)I 2
method java.lang.StringLatin1.newString([BII)Ljava.lang.String; 11
branch 1 0 31 1
method java.lang.StringLatin1.regionMatchesCI([BI[BII)Z 2
branch 9 0 2 30
branch 42 0 1 31
method java.lang.StringLatin1.replace([BCC)Ljava.lang.String; 9
branch 4 0 0 32
branch 44 0 0 32
branch 82 0 2 30
method java.lang.StringLatin1.replace([BI[BI[BI)Ljava.lang.String; 3
method java.lang.StringLatin1.strip([B)Ljava.lang.String; 2
method java.lang.StringLatin1.toLowerCase(Ljava.lang.String;[BLjava.util.Locale;)Ljava.lang.String; 4
branch 1 0 32 0
branch 73 0 0 32
branch 80 0 0 32
branch 87 0 32 0
branch 121 0 2 30
branch 149 0 32 0
method java.lang.StringLatin1.toUpperCase(Ljava.lang.String;[BLjava.util.Locale;)Ljava.lang.String; 5
branch 1 0 32 0
branch 73 0 0 32
branch 80 0 0 32
branch 87 0 32 0
branch 149 0 32 0
method java.lang.StringLatin1.trim([B)Ljava.lang.String; 4
method java.lang.StringUTF16.checkBoundsBeginEnd(II[B)V 2
method java.lang.StringUTF16.codePointAt([BIIZ)I 3
branch 20 0 32 0
branch 48 0 0 32
branch 52 0 32 0
branch 72 0 0 32
method java.lang.StringUTF16.codePointBefore([BI)I 2
method java.lang.StringUTF16.codePointBefore([BIZ)I 2
method java.lang.StringUTF16.codePointIncluding([BIIII)I 2
method java.lang.StringUTF16.compareCodePointCI(II)I 2
method java.lang.StringUTF16.compareTo([B[B)I 2
method java.lang.StringUTF16.compareToCIImpl([BII[BII)I 2
method java.lang.StringUTF16.compress([BII)[B 2
branch 13 0 30 2
method java.lang.StringUTF16.compress([BI[BII)I 2
method java.lang.StringUTF16.compress([BI[BII)I#original 3
branch 14 0 1 31
method java.lang.StringUTF16.compress([CII)[B 13
method java.lang.StringUTF16.compress([CI[BII)I 13
method java.lang.StringUTF16.compress([CI[BII)I#original 7
method java.lang.StringUTF16.getChar([BI)C 5
method java.lang.StringUTF16.getChars(II[B)I 2
method java.lang.StringUTF16.hashCode([B)I 2
method java.lang.StringUTF16.indexOf([BII)I 2
method java.lang.StringUTF16.indexOf([B[B)I 2
method java.lang.StringUTF16.indexOfChar([BIII)I 2
method java.lang.StringUTF16.indexOfCharUnsafe([BIII)I 2
method java.lang.StringUTF16.indexOfLatin1Unsafe([BI[BII)I 2
method java.lang.StringUTF16.indexOfNonWhitespace([B)I 2
method java.lang.StringUTF16.indexOfUnsafe([BI[BII)I 2
method java.lang.StringUTF16.lastIndexOfNonWhitespace([B)I 2
method java.lang.StringUTF16.length([B)I 2
method java.lang.StringUTF16.newBytesFor(I)[B 2
branch 1 0 32 0
branch 15 0 32 0
method java.lang.StringUTF16.newString([BII)Ljava.lang.String; 3
branch 1 0 32 0
branch 22 0 30 2
method java.lang.StringUTF16.putChar([BII)V 3
method java.lang.StringUTF16.regionMatchesCI([BI[BII)Z 2
method java.lang.StringUTF16.replace([BIZ[BIZ[BIZ)Ljava.lang.String; 2
method java.lang.StringUTF16.strip([B)Ljava.lang.String; 2
method java.lang.StringUTF16.toBytes([CII)[B 4
method java.lang.StringUTF16.toLowerCase(Ljava.lang.String;[BLjava.util.Locale;)Ljava.lang.String; 2
method java.lang.StringUTF16.toUpperCase(Ljava.lang.String;[BLjava.util.Locale;)Ljava.lang.String; 2
method java.lang.System.arraycopy(Ljava.lang.Object;ILjava.lang.Object;II)V 2
method java.lang.System.identityHashCode(Ljava.lang.Object;)I 2
branch 1 0 32 0
method java.lang.System.nanoTime()J 2
method java.lang.Target_Double.parse(Ljava.lang.String;)D 2
method java.lang.Target_StackTraceElement.shorten(Ljava.lang.StackTraceElement;)V 2
branch 17 0 32 0
branch 40 0 32 0
method java.lang.ThreadLocal$ThreadLocalMap.getEntry(Ljava.lang.ThreadLocal;)Ljava.lang.ThreadLocal$ThreadLocalMap$Entry; 2
branch 21 0 0 32
branch 29 0 0 32
method java.lang.ThreadLocal.get()Ljava.lang.Object; 2
branch 11 0 0 32
branch 21 0 0 32
method java.lang.ThreadLocal.getMap(Ljava.lang.Thread;)Ljava.lang.ThreadLocal$ThreadLocalMap; 2
method java.lang.Throwable.fillInStackTrace()Ljava.lang.Throwable; 2
branch 4 0 32 0
method java.lang.invoke.ByteArrayView.offset(Ljava.lang.Object;IZ)J 3
method java.lang.invoke.Combinators.splice([Ljava.lang.Object;II[Ljava.lang.Object;)[Ljava.lang.Object; 2
method java.lang.invoke.Conversion.apply(Ljava.lang.Object;)Ljava.lang.Object; 2
method java.lang.invoke.Conversion.bitsOf(Ljava.lang.Object;C)J 2
method java.lang.invoke.DirectHandle.base(Ljava.lang.Object;)Ljava.lang.Object; 4
method java.lang.invoke.DirectHandle.checkIndex(II)I 4
branch 1 0 0 32
branch 6 0 32 0
method java.lang.invoke.DirectHandle.checkStore(Ljava.lang.Object;Ljava.lang.Object;)V 2
method java.lang.invoke.ElementHandle.checkStore(Ljava.lang.Object;Ljava.lang.Object;)V 2
method java.lang.invoke.FieldHandle.offset(Ljava.lang.Object;IZ)J 2
method java.lang.invoke.Handles.codeOf(Ljava.lang.invoke.MethodHandle;)Ljava.lang.invoke.Code; 2
method java.lang.invoke.Handles.invoke(Ljava.lang.invoke.MethodHandle;Ljava.lang.invoke.MethodType;)Ljava.lang.invoke.Code; 2
method java.lang.invoke.Handles.invokeExact(Ljava.lang.invoke.MethodHandle;Ljava.lang.invoke.MethodType;)Ljava.lang.invoke.Code; 2
method java.lang.invoke.MethodHandle.asType(Ljava.lang.invoke.MethodType;)Ljava.lang.invoke.MethodHandle; 2
method java.lang.invoke.MethodHandle.asTypeCached(Ljava.lang.invoke.MethodType;)Ljava.lang.invoke.MethodHandle; 2
method java.lang.invoke.MethodHandle.type()Ljava.lang.invoke.MethodType; 2
method java.lang.ref.PendingReferences.process()Z 2
branch 9 0 0 32
method java.lang.ref.Reference.<init>(Ljava.lang.Object;Ljava.lang.ref.ReferenceQueue;)V 3
method java.lang.ref.Reference.refersTo(Ljava.lang.Object;)Z 2
method java.lang.ref.Reference.refersTo0(Ljava.lang.Object;)Z 2
branch 5 0 0 32
method java.lang.ref.Reference.refersToImpl(Ljava.lang.Object;)Z 2
method java.lang.ref.References.referentOf(Ljava.lang.Object;)Ljava.lang.Object; 3
method java.lang.reflect.AccessibleObject.checkAccess(Ljava.lang.Class;Ljava.lang.Class;Ljava.lang.Class;I)V 2
branch 9 0 32 0
method java.lang.reflect.AccessibleObject.verifyAccess(Ljava.lang.Class;Ljava.lang.Class;Ljava.lang.Class;I)Z 2
branch 2 0 0 32
method java.lang.reflect.Constructor.newInstance([Ljava.lang.Object;)Ljava.lang.Object; 2
method java.lang.reflect.Constructor.newInstanceWithCaller([Ljava.lang.Object;ZLjava.lang.Class;)Ljava.lang.Object; 2
branch 32 0 32 0
method java.lang.reflect.Executable.declaredAnnotations()Ljava.util.Map; 2
method java.lang.reflect.Field.checkAccess(Ljava.lang.Class;Ljava.lang.Object;)V 2
method java.lang.reflect.Field.get(Ljava.lang.Object;)Ljava.lang.Object; 2
method java.lang.reflect.Field.getDeclaringClass()Ljava.lang.Class; 2
method java.lang.reflect.Field.getFieldAccessor(Ljava.lang.Object;)Ljdk.internal.reflect.FieldAccessor; 2
method java.lang.reflect.Field.setInt(Ljava.lang.Object;I)V 2
method java.lang.reflect.Method.copy()Ljava.lang.reflect.Method; 3
branch 4 0 32 0
method java.lang.reflect.Method.getName()Ljava.lang.String; 3
method java.lang.reflect.Method.invoke(Ljava.lang.Object;[Ljava.lang.Object;)Ljava.lang.Object; 2
method java.lang.reflect.Modifier.isAbstract(I)Z 2
branch 5 0 32 0
method java.lang.reflect.Modifier.isStatic(I)Z 2
method java.math.BigDecimal.<init>(Ljava.math.BigInteger;JII)V 2
method java.math.BigDecimal.<init>([CIILjava.math.MathContext;)V 2
method java.math.BigDecimal.checkScale(J)I 2
method java.math.BigDecimal.commonNeedIncrement(IIIZ)Z 2
method java.math.BigDecimal.divideAndRound(JJIII)Ljava.math.BigDecimal; 2
method java.math.BigDecimal.getValueString(ILjava.lang.String;I)Ljava.lang.String; 2
method java.math.BigDecimal.hashCode()I 2
method java.math.BigDecimal.longCompareMagnitude(JJ)I 2
method java.math.BigDecimal.multiply(JJ)J 2
method java.math.BigDecimal.multiply(JJI)Ljava.math.BigDecimal; 2
method java.math.BigDecimal.multiply(Ljava.math.BigDecimal;)Ljava.math.BigDecimal; 2
method java.math.BigDecimal.needIncrement(JIIJJ)Z 2
method java.math.BigDecimal.parseExp([CII)J 2
method java.math.BigDecimal.setScale(II)Ljava.math.BigDecimal; 2
method java.math.BigDecimal.signum()I 2
method java.math.BigDecimal.toPlainString()Ljava.lang.String; 2
method java.math.BigDecimal.valueOf(J)Ljava.math.BigDecimal; 2
method java.math.BigDecimal.valueOf(JI)Ljava.math.BigDecimal; 2
method java.math.BigInteger.<init>([II)V 2
method java.math.BigInteger.add([I[I)[I#original 2
method java.math.BigInteger.implMontgomeryMultiply([I[I[IIJ[I)[I 2
method java.math.BigInteger.implMontgomeryMultiplyChecks([I[I[II[I)V 2
method java.math.BigInteger.materialize([II)[I 2
method java.math.BigInteger.montgomerySquare([I[IIJ[I)[I 2
method java.math.BigInteger.multiply(Ljava.math.BigInteger;Z)Ljava.math.BigInteger; 2
method java.math.BigInteger.multiplyToLenCheck([II)V 2
method java.math.BigInteger.oddModPow(Ljava.math.BigInteger;Ljava.math.BigInteger;)Ljava.math.BigInteger; 2
method java.math.BigInteger.trustedStripLeadingZeroInts([I)[I 2
method java.math.BigInteger.valueOf(J)Ljava.math.BigInteger; 2
method java.math.Magnitudes.suits(I)Z 2
method java.net.URI$Parser.at(IIC)Z 2
method java.net.URI$Parser.scan(IIJJ)I 2
branch 28 0 1 31
method java.net.URI$Parser.scan(IILjava.lang.String;)I 2
branch 6 0 1 31
branch 26 0 32 0
method java.net.URI$Parser.scan(IILjava.lang.String;Ljava.lang.String;)I 2
method java.net.URI.match(CJJ)Z 2
branch 1 0 32 0
branch 32 0 0 32
branch 45 0 0 32
method java.net.URLEncoder.encode(Ljava.lang.String;Ljava.nio.charset.Charset;)Ljava.lang.String; 2
method java.nio.Buffer.hasRemaining()Z 2
method java.nio.Buffer.limit(I)Ljava.nio.Buffer; 2
branch 5 0 32 0
branch 14 0 32 0
branch 23 0 32 0
branch 42 0 31 1
branch 55 0 32 0
method java.nio.Buffer.nextGetIndex(I)I 2
branch 12 0 32 0
method java.nio.Buffer.position(I)Ljava.nio.Buffer; 4
branch 5 0 32 0
branch 14 0 32 0
branch 23 0 32 0
branch 37 0 32 0
method java.nio.Buffer.remaining()I 2
method java.nio.Buffer.scope()Ljdk.internal.misc.ScopedMemoryAccess$Scope; 3
branch 4 0 32 0
method java.nio.DirectByteBuffer.getInt()I 2
method java.nio.DirectByteBuffer.getInt(J)I 2
method java.nio.DirectByteBuffer.ix(I)J 2
method java.nio.HeapByteBuffer.byteOffset(J)J 2
method java.nio.HeapByteBuffer.getInt()I 2
method java.security.MessageDigest.isEqual([B[B)Z 2
method java.text.DecimalFormat.applyPattern(Ljava.lang.String;Z)V 2
method java.text.DecimalFormat.fastFormat(D)Ljava.lang.String; 2
method java.text.DecimalFormat.format(DLjava.lang.StringBuffer;Ljava.text.Format$FieldDelegate;)Ljava.lang.StringBuffer; 2
method java.text.DecimalFormat.subformatNumber(Ljava.lang.StringBuffer;Ljava.text.Format$FieldDelegate;ZZIIII)V 2
method java.text.DigitList.set(ZLjava.lang.String;ZZIZ)V 2
method java.text.MessageFormat.subformat([Ljava.lang.Object;Ljava.lang.StringBuffer;Ljava.text.FieldPosition;Ljava.util.List;)Ljava.lang.StringBuffer; 2
method java.text.NumberFormat.isGroupingUsed()Z 2
method java.text.RBTableBuilder.addComposedChars()V 2
branch 15 0 0 32
branch 24 0 0 32
branch 54 0 32 0
branch 104 0 32 0
branch 127 0 32 0
method java.text.RBTableBuilder.getCharOrder(I)I 2
branch 12 0 31 1
method java.time.LocalDate.<init>(III)V 3
method java.time.LocalDate.create(III)Ljava.time.LocalDate; 2
method java.time.LocalDate.getLong(Ljava.time.temporal.TemporalField;)J 2
method java.time.LocalDate.of(III)Ljava.time.LocalDate; 2
method java.time.LocalDate.ofEpochDay(J)Ljava.time.LocalDate; 3
branch 26 0 32 0
branch 108 0 32 0
method java.time.LocalDate.plusDays(J)Ljava.time.LocalDate; 3
method java.time.LocalDate.toEpochDay()J 2
branch 28 0 0 32
method java.time.LocalDateTime.getLong(Ljava.time.temporal.TemporalField;)J 2
method java.time.LocalTime.getLong(Ljava.time.temporal.TemporalField;)J 2
method java.time.ZonedDateTime.getLong(Ljava.time.temporal.TemporalField;)J 2
method java.time.format.DateTimeFormatter.getDecimalStyle()Ljava.time.format.DecimalStyle; 2
method java.time.format.DateTimeFormatterBuilder$CompositePrinterParser.format(Ljava.time.format.DateTimePrintContext;Ljava.lang.StringBuilder;)Z 2
method java.time.format.DateTimeFormatterBuilder$CompositePrinterParser.parse(Ljava.time.format.DateTimeParseContext;Ljava.lang.CharSequence;I)I 2
method java.time.format.DateTimeFormatterBuilder$NumberPrinterParser.format(Ljava.time.format.DateTimePrintContext;Ljava.lang.StringBuilder;)Z 2
method java.time.format.DateTimeFormatterBuilder$NumberPrinterParser.parse(Ljava.time.format.DateTimeParseContext;Ljava.lang.CharSequence;I)I 2
method java.time.format.DateTimeFormatterBuilder$OffsetIdPrinterParser.format(Ljava.time.format.DateTimePrintContext;Ljava.lang.StringBuilder;)Z 2
method java.time.format.DateTimePrintContext.getValue(Ljava.time.temporal.TemporalField;)Ljava.lang.Long; 2
method java.time.format.DecimalStyle.convertNumberToI18N(Ljava.lang.String;)Ljava.lang.String; 2
method java.time.format.DecimalStyle.convertToDigit(C)I 2
method java.time.temporal.ChronoField.checkValidIntValue(J)I 3
method java.time.temporal.ChronoField.checkValidValue(J)J 3
method java.time.temporal.ChronoField.isTimeBased()Z 2
method java.time.temporal.ChronoField.range()Ljava.time.temporal.ValueRange; 3
method java.time.temporal.ValueRange.checkValidIntValue(JLjava.time.temporal.TemporalField;)I 3
branch 5 0 32 0
method java.time.temporal.ValueRange.checkValidValue(JLjava.time.temporal.TemporalField;)J 3
branch 5 0 32 0
method java.time.temporal.ValueRange.getMaximum()J 3
method java.time.temporal.ValueRange.getMinimum()J 3
method java.time.temporal.ValueRange.isIntValue()Z 3
branch 8 0 0 32
branch 19 0 0 32
method java.time.temporal.ValueRange.isValidIntValue(J)Z 3
branch 4 0 0 32
branch 12 0 0 32
method java.time.temporal.ValueRange.isValidValue(J)Z 3
branch 6 0 0 32
branch 15 0 0 32
method java.util.AbstractList.<init>()V 2
method java.util.AbstractList.subListRangeCheck(III)V 2
method java.util.AbstractQueue.remove()Ljava.lang.Object; 2
method java.util.ArrayDeque.add(Ljava.lang.Object;)Z 2
method java.util.ArrayDeque.addLast(Ljava.lang.Object;)V 2
branch 1 0 32 0
branch 42 0 32 0
method java.util.ArrayDeque.elementAt([Ljava.lang.Object;I)Ljava.lang.Object; 2
method java.util.ArrayDeque.grow(I)V 2
method java.util.ArrayDeque.inc(II)I 2
branch 5 0 31 1
method java.util.ArrayDeque.pollFirst()Ljava.lang.Object; 2
branch 17 0 0 32
method java.util.ArrayDeque.remove()Ljava.lang.Object; 2
method java.util.ArrayDeque.removeFirst()Ljava.lang.Object; 2
branch 6 0 32 0
method java.util.ArrayList$ArrayListSpliterator.forEachRemaining(Ljava.util.function.Consumer;)V 2
method java.util.ArrayList$Itr.checkForComodification()V 3
branch 11 0 32 0
method java.util.ArrayList$Itr.hasNext()Z 3
method java.util.ArrayList$Itr.next()Ljava.lang.Object; 3
branch 17 0 32 0
branch 39 0 32 0
method java.util.ArrayList$SubList.toArray([Ljava.lang.Object;)[Ljava.lang.Object; 2
method java.util.ArrayList.<init>()V 2
method java.util.ArrayList.add(Ljava.lang.Object;)Z 7
method java.util.ArrayList.add(Ljava.lang.Object;[Ljava.lang.Object;I)V 11
method java.util.ArrayList.elementData(I)Ljava.lang.Object; 5
method java.util.ArrayList.get(I)Ljava.lang.Object; 5
method java.util.ArrayList.grow()[Ljava.lang.Object; 2
method java.util.ArrayList.grow(I)[Ljava.lang.Object; 5
branch 17 0 32 0
method java.util.ArrayList.indexOfRange(Ljava.lang.Object;II)I 3
branch 7 0 31 1
branch 45 0 0 32
method java.util.ArrayList.size()I 6
method java.util.Arrays.binarySearch0([JIIJ)I 2
branch 12 0 2 30
branch 50 0 0 32
method java.util.Arrays.binarySearch0([Ljava.lang.Object;IILjava.lang.Object;)I 2
branch 12 0 0 32
method java.util.Arrays.copyOf([BI)[B 8
method java.util.Arrays.copyOf([Ljava.lang.Object;I)[Ljava.lang.Object; 2
method java.util.Arrays.copyOf([Ljava.lang.Object;ILjava.lang.Class;)[Ljava.lang.Object; 2
method java.util.Arrays.copyOfRange([BII)[B 12
branch 5 0 32 0
method java.util.Arrays.equals([I[I)Z 2
method java.util.Arrays.equals([Ljava.lang.Object;[Ljava.lang.Object;)Z 2
branch 2 0 32 0
branch 8 0 0 32
branch 12 0 32 0
branch 23 0 32 0
method java.util.Arrays.fill([BB)V 2
branch 7 0 0 32
method java.util.Arrays.fill([II)V 4
branch 7 0 1 31
method java.util.Arrays.hashCode([I)I 2
method java.util.Arrays.rangeCheck(III)V 4
branch 2 0 32 0
branch 47 0 32 0
branch 61 0 32 0
method java.util.Arrays.setAll([Ljava.lang.Object;Ljava.util.function.IntFunction;)V 3
method java.util.Base64$Decoder.decode0([BII[B)I 2
method java.util.Base64$Decoder.decodeBlock([BII[BIZZ)I#original 2
method java.util.Base64$Encoder.encode([B)[B 2
method java.util.Base64$Encoder.encode0([BII[B)I 2
method java.util.Base64$Encoder.encodeBlock([BII[BIZ)V#original 2
method java.util.Base64$Encoder.encodedOutLength(IZ)I 2
method java.util.BitSet.expandTo(I)V 2
method java.util.BitSet.flip(I)V 2
method java.util.BitSet.get(I)Z 2
branch 1 0 32 0
branch 45 0 0 32
method java.util.BitSet.nextSetBit(I)I 2
method java.util.BitSet.recalculateWordsInUse()V 2
method java.util.BitSet.wordIndex(I)I 2
method java.util.Comparator.lambda$comparingInt$7b0bb60$1(Ljava.util.function.ToIntFunction;Ljava.lang.Object;Ljava.lang.Object;)I 2
method java.util.Comparator.lambda$thenComparing$36697e65$1(Ljava.util.Comparator;Ljava.lang.Object;Ljava.lang.Object;)I 2
method java.util.DualPivotQuicksort.insertionSort([III)V 2
branch 35 0 1 31
method java.util.DualPivotQuicksort.mixedInsertionSort([IIII)V 2
method java.util.DualPivotQuicksort.sort(Ljava.util.DualPivotQuicksort$Sorter;[IIII)V 2
method java.util.Formatter$Flags.contains(Ljava.util.Formatter$Flags;)Z 2
method java.util.Formatter$Flags.valueOf()I 2
method java.util.Formatter$FormatSpecifier.localizedMagnitude(Ljava.lang.StringBuilder;Ljava.lang.CharSequence;ILjava.util.Formatter$Flags;ILjava.util.Locale;)Ljava.lang.StringBuilder; 2
method java.util.HashMap$EntryIterator.next()Ljava.lang.Object; 2
method java.util.HashMap$EntryIterator.next()Ljava.util.Map$Entry; 2
method java.util.HashMap$HashIterator.hasNext()Z 3
method java.util.HashMap$HashIterator.nextNode()Ljava.util.HashMap$Node; 8
branch 16 0 32 0
branch 28 0 32 0
branch 65 0 0 32
method java.util.HashMap$Node.<init>(ILjava.lang.Object;Ljava.lang.Object;Ljava.util.HashMap$Node;)V 3
method java.util.HashMap$Node.getKey()Ljava.lang.Object; 2
method java.util.HashMap$Node.getValue()Ljava.lang.Object; 2
method java.util.HashMap$ValueIterator.next()Ljava.lang.Object; 2
method java.util.HashMap.afterNodeAccess(Ljava.util.HashMap$Node;)V 2
method java.util.HashMap.afterNodeInsertion(Z)V 3
method java.util.HashMap.computeIfAbsent(Ljava.lang.Object;Ljava.util.function.Function;)Ljava.lang.Object; 2
method java.util.HashMap.containsKey(Ljava.lang.Object;)Z 2
method java.util.HashMap.get(Ljava.lang.Object;)Ljava.lang.Object; 6
method java.util.HashMap.getNode(Ljava.lang.Object;)Ljava.util.HashMap$Node; 13
branch 6 0 1 31
branch 14 0 0 32
branch 57 0 0 32
branch 66 0 0 32
branch 85 0 32 0
branch 122 0 0 32
branch 131 0 0 32
method java.util.HashMap.hash(Ljava.lang.Object;)I 14
branch 1 0 32 0
method java.util.HashMap.merge(Ljava.lang.Object;Ljava.lang.Object;Ljava.util.function.BiFunction;)Ljava.lang.Object; 2
method java.util.HashMap.newNode(ILjava.lang.Object;Ljava.lang.Object;Ljava.util.HashMap$Node;)Ljava.util.HashMap$Node; 3
method java.util.HashMap.put(Ljava.lang.Object;Ljava.lang.Object;)Ljava.lang.Object; 3
method java.util.HashMap.putMapEntries(Ljava.util.Map;Z)V 2
branch 114 0 0 32
method java.util.HashMap.putVal(ILjava.lang.Object;Ljava.lang.Object;ZZ)Ljava.lang.Object; 14
branch 16 0 32 0
branch 85 0 0 32
branch 94 0 0 32
branch 109 0 32 0
branch 162 0 32 0
branch 236 0 32 0
branch 284 0 31 1
method java.util.HashMap.resize()[Ljava.util.HashMap$Node; 12
branch 31 0 32 0
branch 50 0 0 32
branch 56 0 1 31
branch 104 0 0 32
branch 112 0 0 32
branch 154 0 1 31
branch 203 0 32 0
method java.util.HashSet.add(Ljava.lang.Object;)Z 3
method java.util.IdentityHashMap.get(Ljava.lang.Object;)Ljava.lang.Object; 2
method java.util.IdentityHashMap.hash(Ljava.lang.Object;I)I 2
method java.util.IdentityHashMap.maskNull(Ljava.lang.Object;)Ljava.lang.Object; 2
branch 1 0 32 0
method java.util.IdentityHashMap.nextKeyIndex(II)I 2
branch 4 0 0 32
method java.util.ImmutableCollections$ListItr.hasNext()Z 2
method java.util.ImmutableCollections$ListItr.next()Ljava.lang.Object; 2
method java.util.ImmutableCollections$ListN.get(I)Ljava.lang.Object; 2
method java.util.ImmutableCollections.listFromTrustedArray([Ljava.lang.Object;)Ljava.util.List; 2
method java.util.LinkedHashMap$Entry.<init>(ILjava.lang.Object;Ljava.lang.Object;Ljava.util.HashMap$Node;)V 2
method java.util.LinkedHashMap.afterNodeInsertion(Z)V 2
branch 10 0 0 32
branch 18 0 32 0
method java.util.LinkedHashMap.get(Ljava.lang.Object;)Ljava.lang.Object; 2
branch 16 0 32 0
method java.util.LinkedHashMap.linkNodeLast(Ljava.util.LinkedHashMap$Entry;)V 2
method java.util.LinkedHashMap.newNode(ILjava.lang.Object;Ljava.lang.Object;Ljava.util.HashMap$Node;)Ljava.util.HashMap$Node; 2
method java.util.Locale.getLanguage()Ljava.lang.String; 2
method java.util.Locale.hashCode()I 2
branch 21 0 32 0
method java.util.Objects.checkFromIndexSize(III)I 2
method java.util.Objects.checkIndex(II)I 5
method java.util.Objects.equals(Ljava.lang.Object;Ljava.lang.Object;)Z 2
method java.util.Objects.hashCode(Ljava.lang.Object;)I 2
branch 1 0 1 31
method java.util.Objects.requireNonNull(Ljava.lang.Object;)Ljava.lang.Object; 6
branch 1 0 32 0
method java.util.Objects.requireNonNull(Ljava.lang.Object;Ljava.lang.String;)Ljava.lang.Object; 3
branch 1 0 32 0
method java.util.Optional.<init>(Ljava.lang.Object;)V 2
method java.util.Optional.isPresent()Z 2
method java.util.Optional.map(Ljava.util.function.Function;)Ljava.util.Optional; 2
method java.util.Optional.ofNullable(Ljava.lang.Object;)Ljava.util.Optional; 2
method java.util.Optional.orElse(Ljava.lang.Object;)Ljava.lang.Object; 2
method java.util.PriorityQueue.offer(Ljava.lang.Object;)Z 2
method java.util.PriorityQueue.poll()Ljava.lang.Object; 2
method java.util.PriorityQueue.siftDownUsingComparator(ILjava.lang.Object;[Ljava.lang.Object;ILjava.util.Comparator;)V 2
method java.util.PriorityQueue.siftUpUsingComparator(ILjava.lang.Object;[Ljava.lang.Object;Ljava.util.Comparator;)V 2
method java.util.Properties$LineReader.readLine()I 7
branch 55 0 32 0
branch 153 0 0 32
branch 160 0 0 32
branch 167 0 32 0
branch 175 0 0 32
branch 182 0 0 32
branch 216 0 32 0
branch 226 0 0 32
branch 242 0 31 1
branch 372 0 1 31
branch 379 0 0 32
branch 395 0 32 0
branch 430 0 32 0
branch 453 0 32 0
branch 464 0 32 0
branch 520 0 32 0
method java.util.Properties.load0(Ljava.util.Properties$LineReader;)V 3
branch 14 0 0 32
branch 32 0 0 32
branch 55 0 32 0
branch 60 0 0 32
branch 79 0 0 32
branch 86 0 0 32
branch 93 0 32 0
branch 114 0 32 0
branch 144 0 0 32
branch 167 0 0 32
branch 174 0 0 32
method java.util.Properties.loadConvert([CIILjava.lang.StringBuilder;)Ljava.lang.String; 3
branch 11 0 1 31
branch 26 0 32 0
branch 35 0 0 32
branch 75 0 1 31
branch 90 0 31 1
method java.util.Random.next(I)I 2
branch 35 0 0 32
method java.util.Random.nextInt(I)I 2
branch 1 0 32 0
method java.util.StringJoiner.add(Ljava.lang.CharSequence;)Ljava.util.StringJoiner; 2
method java.util.StringJoiner.checkAddLength(II)I 2
branch 34 0 32 0
method java.util.StringTokenizer.scanToken(I)I 9
branch 14 0 0 32
branch 96 0 32 0
method java.util.StringTokenizer.skipDelimiters(I)I 6
branch 4 0 32 0
branch 21 0 0 32
branch 29 0 1 31
branch 36 0 0 32
branch 64 0 32 0
method java.util.Target_Arrays.newArray(Ljava.lang.Class;I)[Ljava.lang.Object; 2
method java.util.TimSort.binarySort([Ljava.lang.Object;IIILjava.util.Comparator;)V 2
branch 34 0 2 30
method java.util.TimSort.mergeHi(IIII)V 2
method java.util.TimSort.mergeLo(IIII)V 2
method java.util.TreeMap.getEntry(Ljava.lang.Object;)Ljava.util.TreeMap$Entry; 2
method java.util.UUID.fromString(Ljava.lang.String;)Ljava.util.UUID; 2
method java.util.UUID.parse4Nibbles(Ljava.lang.String;I)J 2
method java.util.concurrent.CompletableFuture.<init>(Ljava.lang.Object;)V 2
method java.util.concurrent.CompletableFuture.completedFuture(Ljava.lang.Object;)Ljava.util.concurrent.CompletableFuture; 2
method java.util.concurrent.CompletableFuture.encodeRelay(Ljava.lang.Object;)Ljava.lang.Object; 2
method java.util.concurrent.CompletableFuture.encodeValue(Ljava.lang.Object;)Ljava.lang.Object; 2
method java.util.concurrent.CompletableFuture.join()Ljava.lang.Object; 2
method java.util.concurrent.CompletableFuture.newIncompleteFuture()Ljava.util.concurrent.CompletableFuture; 2
method java.util.concurrent.CompletableFuture.reportJoin(Ljava.lang.Object;)Ljava.lang.Object; 2
method java.util.concurrent.CompletableFuture.uniApplyNow(Ljava.lang.Object;Ljava.util.concurrent.Executor;Ljava.util.function.Function;)Ljava.util.concurrent.CompletableFuture; 2
method java.util.concurrent.CompletableFuture.uniApplyStage(Ljava.util.concurrent.Executor;Ljava.util.function.Function;)Ljava.util.concurrent.CompletableFuture; 2
method java.util.concurrent.CompletableFuture.uniComposeStage(Ljava.util.concurrent.Executor;Ljava.util.function.Function;)Ljava.util.concurrent.CompletableFuture; 2
method java.util.concurrent.ConcurrentHashMap$Traverser.advance()Ljava.util.concurrent.ConcurrentHashMap$Node; 3
branch 6 0 0 32
branch 33 0 0 32
branch 42 0 0 32
branch 56 0 0 32
branch 60 0 32 0
branch 84 0 32 0
branch 142 0 32 0
branch 167 0 0 32
method java.util.concurrent.ConcurrentHashMap.addCount(JI)V 6
branch 7 0 0 32
branch 34 0 32 0
branch 121 0 0 32
branch 135 0 31 1
method java.util.concurrent.ConcurrentHashMap.casTabAt([Ljava.util.concurrent.ConcurrentHashMap$Node;ILjava.util.concurrent.ConcurrentHashMap$Node;Ljava.util.concurrent.ConcurrentHashMap$Node;)Z 2
method java.util.concurrent.ConcurrentHashMap.computeIfAbsent(Ljava.lang.Object;Ljava.util.function.Function;)Ljava.lang.Object; 2
method java.util.concurrent.ConcurrentHashMap.get(Ljava.lang.Object;)Ljava.lang.Object; 8
branch 23 0 0 32
branch 67 0 0 32
branch 76 0 0 32
branch 86 0 32 0
branch 143 0 0 32
branch 152 0 0 32
method java.util.concurrent.ConcurrentHashMap.putVal(Ljava.lang.Object;Ljava.lang.Object;Z)Ljava.lang.Object; 8
branch 1 0 0 32
branch 5 0 32 0
branch 45 0 32 0
branch 97 0 0 32
branch 112 0 32 0
branch 136 0 32 0
branch 197 0 0 32
branch 202 0 0 32
branch 394 0 0 32
branch 401 0 32 0
method java.util.concurrent.ConcurrentHashMap.setTabAt([Ljava.util.concurrent.ConcurrentHashMap$Node;ILjava.util.concurrent.ConcurrentHashMap$Node;)V 3
method java.util.concurrent.ConcurrentHashMap.spread(I)I 5
method java.util.concurrent.ConcurrentHashMap.tabAt([Ljava.util.concurrent.ConcurrentHashMap$Node;I)Ljava.util.concurrent.ConcurrentHashMap$Node; 9
method java.util.concurrent.ConcurrentHashMap.transfer([Ljava.util.concurrent.ConcurrentHashMap$Node;[Ljava.util.concurrent.ConcurrentHashMap$Node;)V 8
branch 172 0 0 32
branch 193 0 1 31
branch 199 0 0 32
branch 208 0 32 0
branch 347 0 0 32
branch 352 0 0 32
method java.util.concurrent.ConcurrentLinkedQueue.offer(Ljava.lang.Object;)Z 2
method java.util.concurrent.ConcurrentLinkedQueue.poll()Ljava.lang.Object; 2
method java.util.concurrent.ConcurrentLinkedQueue.updateHead(Ljava.util.concurrent.ConcurrentLinkedQueue$Node;Ljava.util.concurrent.ConcurrentLinkedQueue$Node;)V 2
method java.util.concurrent.LinkedBlockingQueue.offer(Ljava.lang.Object;)Z 2
method java.util.concurrent.LinkedBlockingQueue.poll()Ljava.lang.Object; 2
method java.util.concurrent.atomic.AtomicInteger.get()I 2
method java.util.concurrent.atomic.AtomicLong.compareAndSet(JJ)Z 2
method java.util.concurrent.atomic.AtomicLong.get()J 2
method java.util.concurrent.atomic.AtomicLong.incrementAndGet()J 2
method java.util.concurrent.atomic.LongAdder.add(J)V 2
method java.util.concurrent.atomic.Striped64.casBase(JJ)Z 2
method java.util.concurrent.locks.AbstractOwnableSynchronizer.getExclusiveOwnerThread()Ljava.lang.Thread; 2
method java.util.concurrent.locks.AbstractOwnableSynchronizer.setExclusiveOwnerThread(Ljava.lang.Thread;)V 2
method java.util.concurrent.locks.AbstractQueuedSynchronizer$ConditionObject.signal()V 2
method java.util.concurrent.locks.AbstractQueuedSynchronizer.compareAndSetState(II)Z 2
method java.util.concurrent.locks.AbstractQueuedSynchronizer.getState()I 2
method java.util.concurrent.locks.AbstractQueuedSynchronizer.release(I)Z 2
branch 5 0 1 31
method java.util.concurrent.locks.AbstractQueuedSynchronizer.setState(I)V 2
method java.util.concurrent.locks.AbstractQueuedSynchronizer.signalNext(Ljava.util.concurrent.locks.AbstractQueuedSynchronizer$Node;)V 2
branch 1 0 32 0
method java.util.concurrent.locks.ReentrantLock$NonfairSync.initialTryLock()Z 2
method java.util.concurrent.locks.ReentrantLock$Sync.isHeldExclusively()Z 2
method java.util.concurrent.locks.ReentrantLock$Sync.lock()V 2
method java.util.concurrent.locks.ReentrantLock$Sync.tryRelease(I)Z 2
branch 14 0 32 0
branch 26 0 0 32
branch 36 0 0 32
method java.util.concurrent.locks.ReentrantLock.lock()V 2
method java.util.concurrent.locks.ReentrantLock.unlock()V 2
method java.util.regex.Matcher.appendExpandedReplacement(Ljava.lang.String;Ljava.lang.StringBuilder;)Ljava.lang.StringBuilder; 3
branch 21 0 32 0
method java.util.regex.Matcher.find()Z 2
branch 10 0 32 0
branch 21 0 32 0
branch 34 0 32 0
method java.util.regex.Matcher.match(II)Z 3
branch 11 0 32 0
branch 30 0 0 32
branch 52 0 2 30
method java.util.regex.Matcher.reset()Ljava.util.regex.Matcher; 4
branch 23 0 2 30
method java.util.regex.Matcher.search(I)Z 3
branch 11 0 32 0
branch 52 0 2 30
branch 76 0 32 0
method java.util.regex.Matcher.start(I)I 3
branch 4 0 32 0
branch 18 0 0 32
branch 26 0 32 0
method java.util.regex.Pattern$BmpCharProperty.match(Ljava.util.regex.Matcher;ILjava.lang.CharSequence;)Z 4
branch 5 0 0 32
method java.util.regex.Pattern$BmpCharPropertyGreedy.match(Ljava.util.regex.Matcher;ILjava.lang.CharSequence;)Z 3
method java.util.regex.Pattern$Branch.match(Ljava.util.regex.Matcher;ILjava.lang.CharSequence;)Z 3
method java.util.regex.Pattern$GroupTail.match(Ljava.util.regex.Matcher;ILjava.lang.CharSequence;)Z 2
branch 13 0 0 32
method java.util.regex.Pattern$LastNode.match(Ljava.util.regex.Matcher;ILjava.lang.CharSequence;)Z 2
branch 13 0 32 0
method java.util.regex.Pattern$Loop.match(Ljava.util.regex.Matcher;ILjava.lang.CharSequence;)Z 2
method java.util.regex.Pattern$Node.<init>()V 2
method java.util.regex.Pattern$Node.study(Ljava.util.regex.Pattern$TreeInfo;)Z 2
method java.util.regex.Pattern$Slice.match(Ljava.util.regex.Matcher;ILjava.lang.CharSequence;)Z 2
branch 29 0 31 1
method java.util.regex.Pattern$Start.match(Ljava.util.regex.Matcher;ILjava.lang.CharSequence;)Z 3
method java.util.regex.Pattern.RemoveQEQuoting()V 3
branch 41 0 0 32
branch 54 0 0 32
method java.util.regex.Pattern.append(II)V 2
branch 9 0 32 0
method java.util.regex.Pattern.atom()Ljava.util.regex.Pattern$Node; 2
branch 157 0 0 32
branch 164 0 32 0
branch 327 0 0 32
branch 377 0 32 0
method java.util.regex.Pattern.closure(Ljava.util.regex.Pattern$Node;)Ljava.util.regex.Pattern$Node; 2
method java.util.regex.Pattern.compile()V 3
branch 7 0 32 0
branch 94 0 32 0
branch 133 0 0 32
branch 181 0 32 0
branch 236 0 32 0
branch 342 0 0 32
branch 352 0 32 0
branch 371 0 32 0
branch 406 0 0 32
branch 425 0 32 0
method java.util.regex.Pattern.escape(ZZZ)I 2
method java.util.regex.Pattern.expr(Ljava.util.regex.Pattern$Node;)Ljava.util.regex.Pattern$Node; 2
method java.util.regex.Pattern.has(I)Z 3
branch 6 0 32 0
method java.util.regex.Pattern.isSupplementary(I)Z 3
branch 4 0 0 32
branch 12 0 32 0
method java.util.regex.Pattern.newCharProperty(Ljava.util.regex.Pattern$CharPredicate;)Ljava.util.regex.Pattern$CharProperty;#original 2
branch 1 0 32 0
branch 10 0 0 32
method java.util.regex.Pattern.next()I 2
branch 22 0 32 0
method java.util.regex.Pattern.peek()I 3
branch 15 0 32 0
method java.util.regex.Pattern.sequence(Ljava.util.regex.Pattern$Node;)Ljava.util.regex.Pattern$Node; 2
branch 144 0 32 0
branch 234 0 0 32
branch 241 0 32 0
branch 585 0 0 32
branch 630 0 32 0
method java.util.regex.RememberedClass.ask(I)Z 2
branch 15 0 0 32
branch 56 0 32 0
method java.util.regex.RememberedClass.has(Ljava.util.regex.Pattern$CharPredicate;I)Z 3
method java.util.regex.RememberedClass.is(I)Z 4
branch 30 0 0 32
method java.util.regex.Target_Pattern_BmpCharPropertyGreedy.is(Ljava.util.regex.Pattern$CharPredicate;I)Z 3
method java.util.stream.AbstractPipeline.<init>(Ljava.util.stream.AbstractPipeline;I)V 2
method java.util.stream.AbstractPipeline.sourceSpliterator(I)Ljava.util.Spliterator; 2
method java.util.stream.AbstractPipeline.wrapSink(Ljava.util.stream.Sink;)Ljava.util.stream.Sink; 2
method java.util.stream.Collectors.lambda$groupingBy$53(Ljava.util.function.Function;Ljava.util.function.Supplier;Ljava.util.function.BiConsumer;Ljava.util.Map;Ljava.lang.Object;)V 2
method java.util.stream.IntPipeline$4$1.accept(I)V 2
method java.util.stream.ReduceOps$3ReducingSink.accept(Ljava.lang.Object;)V 2
method java.util.stream.ReduceOps$5ReducingSink.accept(I)V 2
method java.util.stream.ReduceOps$6ReducingSink.accept(I)V 2
method java.util.stream.ReferencePipeline$2$1.accept(Ljava.lang.Object;)V 2
method java.util.stream.ReferencePipeline$3$1.accept(Ljava.lang.Object;)V 2
method java.util.stream.ReferencePipeline$4$1.accept(Ljava.lang.Object;)V 2
method java.util.stream.StreamOpFlag.getMask(I)I 2
method java.util.stream.StreamOpFlag.isKnown(I)Z 2
method java.util.stream.Streams$RangeIntSpliterator.forEachRemaining(Ljava.util.function.IntConsumer;)V 2
method java.util.zip.CRC32.update([BII)V 3
branch 1 0 32 0
branch 13 0 0 32
branch 17 0 0 32
branch 25 0 32 0
method java.util.zip.CRC32.updateBytesCheck([BII)V 3
branch 1 0 32 0
branch 11 0 0 32
branch 17 0 32 0
branch 36 0 0 32
branch 42 0 32 0
method java.util.zip.GZIPInputStream.readUByte(Ljava.io.InputStream;)I 2
method java.util.zip.Target_CRC32.remainder(II)I 3
method java.util.zip.Target_CRC32.updateFrom(ILjava.lang.Object;JI)I 3
method java.util.zip.ZipCoder$UTF8ZipCoder.checkedHash([BII)I 10
branch 1 0 32 0
branch 17 0 1 31
branch 27 0 0 32
method java.util.zip.ZipFile$Source.checkAndAddEntry(II)I 5
branch 14 0 32 0
branch 40 0 32 0
branch 57 0 32 0
branch 111 0 32 0
branch 128 0 32 0
method java.util.zip.ZipFile$Source.isMetaName([BII)Z 2
branch 3 0 0 32
branch 29 0 32 0
method java.util.zip.ZipUtils.SH([BI)I 5
method jdk.internal.icu.impl.Norm2AllModes$Normalizer2WithImpl.getDecomposition(I)Ljava.lang.String; 2
method jdk.internal.icu.impl.NormalizerImpl$UTF16Plus.isLeadSurrogate(I)Z 2
branch 7 0 32 0
method jdk.internal.icu.impl.NormalizerImpl.getDecompose([I[Ljava.lang.String;)I 2
branch 23 0 0 32
branch 31 0 32 0
branch 47 0 32 0
branch 63 0 32 0
branch 88 0 0 32
method jdk.internal.icu.impl.NormalizerImpl.getDecomposition(I)Ljava.lang.String; 2
branch 5 0 0 32
branch 19 0 31 1
branch 31 0 32 0
branch 58 0 0 32
branch 73 0 0 32
branch 81 0 32 0
method jdk.internal.icu.impl.NormalizerImpl.getNorm16(I)I 2
branch 4 0 32 0
method jdk.internal.icu.impl.NormalizerImpl.isDecompNoAlgorithmic(I)Z 2
branch 5 0 32 0
method jdk.internal.icu.impl.NormalizerImpl.isMaybeOrNonZeroCC(I)Z 2
branch 5 0 31 1
method jdk.internal.icu.util.CodePointTrie$Fast.cpIndex(I)I 2
branch 1 0 0 32
branch 19 0 0 32
method jdk.internal.icu.util.CodePointTrie$Fast16.get(I)I 2
method jdk.internal.icu.util.CodePointTrie.fastIndex(I)I 2
method jdk.internal.icu.util.CodePointTrie.internalSmallIndex(Ljdk.internal.icu.util.CodePointTrie$Type;I)I 2
branch 9 0 0 32
branch 123 0 0 32
method jdk.internal.icu.util.CodePointTrie.smallIndex(Ljdk.internal.icu.util.CodePointTrie$Type;I)I 2
branch 5 0 32 0
method jdk.internal.math.FloatingDecimal$ASCIIToBinaryBuffer.doubleValue()D 2
method jdk.internal.math.FloatingDecimal$BinaryToASCIIBuffer.dtoa(IJIZ)V 2
method jdk.internal.math.FloatingDecimal$BinaryToASCIIBuffer.estimateDecExp(JI)I 2
method jdk.internal.math.FloatingDecimal$BinaryToASCIIBuffer.getChars([C)I 2
method jdk.internal.math.FloatingDecimal.getBinaryToASCIIConverter(DZ)Ljdk.internal.math.FloatingDecimal$BinaryToASCIIConverter; 2
method jdk.internal.math.FloatingDecimal.readJavaFormatString(Ljava.lang.String;)Ljdk.internal.math.FloatingDecimal$ASCIIToBinaryConverter; 2
branch 305 0 0 32
method jdk.internal.misc.ScopedMemoryAccess.getIntUnaligned(Ljdk.internal.misc.ScopedMemoryAccess$Scope;Ljava.lang.Object;JZ)I 2
method jdk.internal.misc.ScopedMemoryAccess.getIntUnalignedInternal(Ljdk.internal.misc.ScopedMemoryAccess$Scope;Ljava.lang.Object;JZ)I 2
method jdk.internal.misc.Unsafe.allocateUninitializedArray(Ljava.lang.Class;I)Ljava.lang.Object; 5
branch 1 0 32 0
branch 19 0 32 0
branch 34 0 32 0
method jdk.internal.misc.Unsafe.allocateUninitializedArray0(Ljava.lang.Class;I)Ljava.lang.Object; 2
branch 4 0 0 32
method jdk.internal.misc.Unsafe.compareAndSetInt(Ljava.lang.Object;JII)Z 2
method jdk.internal.misc.Unsafe.compareAndSetLong(Ljava.lang.Object;JJJ)Z 2
method jdk.internal.misc.Unsafe.compareAndSetReference(Ljava.lang.Object;JLjava.lang.Object;Ljava.lang.Object;)Z 4
method jdk.internal.misc.Unsafe.convEndian(ZI)I 2
method jdk.internal.misc.Unsafe.getAndAddLong(Ljava.lang.Object;JJ)J 2
method jdk.internal.misc.Unsafe.getInt(Ljava.lang.Object;J)I 3
method jdk.internal.misc.Unsafe.getIntUnaligned(Ljava.lang.Object;J)I 2
method jdk.internal.misc.Unsafe.getIntUnaligned(Ljava.lang.Object;JZ)I 2
method jdk.internal.misc.Unsafe.getLong(Ljava.lang.Object;J)J 2
method jdk.internal.misc.Unsafe.getReference(Ljava.lang.Object;J)Ljava.lang.Object; 2
method jdk.internal.misc.Unsafe.getReferenceAcquire(Ljava.lang.Object;J)Ljava.lang.Object; 9
method jdk.internal.misc.Unsafe.putInt(Ljava.lang.Object;JI)V 2
method jdk.internal.misc.Unsafe.putReferenceRelease(Ljava.lang.Object;JLjava.lang.Object;)V 5
method jdk.internal.reflect.UnsafeFieldAccessorImpl.ensureObj(Ljava.lang.Object;)V 2
branch 14 0 32 0
method jdk.internal.reflect.UnsafeIntegerFieldAccessorImpl.setInt(Ljava.lang.Object;I)V 2
method jdk.internal.util.ArraysSupport.mismatch([I[II)I 2
method jdk.internal.util.ArraysSupport.newLength(III)I 4
branch 10 0 0 32
branch 16 0 0 32
method jdk.internal.util.ArraysSupport.vectorizedMismatch(Ljava.lang.Object;JLjava.lang.Object;JII)I 2
method jdk.internal.util.Preconditions.checkFromIndexSize(IIILjava.util.function.BiFunction;)I 4
branch 5 0 0 32
branch 12 0 32 0
method jdk.internal.util.Preconditions.checkIndex(IILjava.util.function.BiFunction;)I 11
branch 1 0 0 32
branch 6 0 32 0
method sun.nio.fs.UnixPath.checkNotNul(Ljava.lang.String;C)V 3
branch 1 0 32 0
method sun.nio.fs.UnixPath.initOffsets()V 2
branch 57 0 1 31
branch 134 0 1 31
method sun.nio.fs.UnixPath.normalize()Lsun.nio.fs.UnixPath; 2
method sun.nio.fs.UnixPath.normalizeAndCheck(Ljava.lang.String;)Ljava.lang.String; 3
branch 11 0 1 31
branch 31 0 32 0
branch 61 0 32 0
method sun.reflect.annotation.AnnotationInvocationHandler.invoke(Ljava.lang.Object;Ljava.lang.reflect.Method;[Ljava.lang.Object;)Ljava.lang.Object; 2
method sun.reflect.generics.parser.SignatureParser.skipIdentifier()V 2
branch 8 0 1 31
branch 14 0 0 32
branch 26 0 0 32
branch 32 0 0 32
branch 38 0 0 32
branch 44 0 0 32
branch 51 0 0 32
method sun.security.provider.ByteArrayAccess.i2bBig([II[BII)V 2
method sun.security.provider.DigestBase.engineDigest([BII)I 2
branch 5 0 32 0
branch 56 0 0 32
branch 60 0 0 32
branch 68 0 32 0
branch 87 0 32 0
method sun.security.provider.DigestBase.engineUpdate([BII)V 3
branch 1 0 32 0
branch 6 0 0 32
branch 10 0 0 32
branch 18 0 32 0
branch 119 0 31 1
method sun.security.provider.DigestBase.implCompressMultiBlock0([BII)I 2
method sun.security.provider.DigestBase.implCompressMultiBlockCheck([BII)V 2
branch 1 0 32 0
branch 11 0 0 32
branch 17 0 32 0
branch 53 0 32 0
method sun.security.provider.MD5.FF(IIIIIII)I 3
method sun.security.provider.MD5.GG(IIIIIII)I 3
method sun.security.provider.MD5.HH(IIIIIII)I 3
method sun.security.provider.MD5.II(IIIIIII)I 3
method sun.security.provider.MD5.implCompressCheck([BI)V 2
branch 6 0 0 32
branch 15 0 32 0
method sun.security.provider.SHA2.implCompress([BI)V 2
method sun.security.provider.SHA2.implCompress0([BI)V 2
method sun.security.provider.SHA2.implCompressCheck([BI)V 2
method sun.security.provider.SHA5.implCompress0([BI)V 2
method sun.security.provider.SHA5.lf_R(JI)J 2
method sun.security.provider.SHA5.lf_S(JI)J 2
method sun.security.provider.SHA5.lf_ch(JJJ)J 2
method sun.security.provider.SHA5.lf_delta0(J)J 2
method sun.security.provider.SHA5.lf_delta1(J)J 2
method sun.security.provider.SHA5.lf_maj(JJJ)J 2
method sun.security.provider.SHA5.lf_sigma0(J)J 2
method sun.security.provider.SHA5.lf_sigma1(J)J 2
method sun.text.UCompactIntArray.elementAt(I)I 2
branch 14 0 29 3
method sun.text.UCompactIntArray.initPlane(I)V 2
branch 81 0 0 32
branch 108 0 0 32
method sun.util.locale.BaseLocale$Key.hashCode(Lsun.util.locale.BaseLocale;)I 4
branch 154 0 32 0
method sun.util.locale.BaseLocale.getInstance(Ljava.lang.String;Ljava.lang.String;Ljava.lang.String;Ljava.lang.String;)Lsun.util.locale.BaseLocale; 5
branch 1 0 32 0
branch 8 0 32 0
branch 15 0 32 0
branch 21 0 32 0
branch 48 0 0 32
branch 68 0 2 30
branch 87 0 30 2
branch 99 0 31 1
branch 115 0 0 32
method sun.util.locale.BaseLocale.getLanguage()Ljava.lang.String; 6
method sun.util.locale.BaseLocale.hashCode()I 3
method sun.util.locale.InternalLocaleBuilder.clearExtensions()Lsun.util.locale.InternalLocaleBuilder; 3
branch 4 0 32 0
branch 20 0 32 0
branch 36 0 32 0
method sun.util.locale.LocaleObjectCache.get(Ljava.lang.Object;)Ljava.lang.Object; 4
branch 47 0 0 32
branch 52 0 32 0
branch 90 0 0 32
method sun.util.locale.LocaleUtils.isAlpha(C)Z 6
branch 3 0 0 32
branch 15 0 0 32
branch 21 0 0 32
method sun.util.locale.LocaleUtils.isAlphaNumeric(C)Z 2
method sun.util.locale.LocaleUtils.isAlphaNumericString(Ljava.lang.String;)Z 2
method sun.util.locale.LocaleUtils.isAlphaString(Ljava.lang.String;)Z 4
branch 20 0 32 0
method sun.util.locale.LocaleUtils.isUpper(C)Z 5
method sun.util.locale.LocaleUtils.toLower(C)C 5
method sun.util.locale.LocaleUtils.toLowerString(Ljava.lang.String;)Ljava.lang.String; 5
method sun.util.locale.LocaleUtils.toUpperString(Ljava.lang.String;)Ljava.lang.String; 4
branch 20 0 32 0
branch 34 0 0 32
method sun.util.locale.StringTokenIterator.isDone()Z 3
method sun.util.locale.StringTokenIterator.nextDelimiter(I)I 4
branch 12 0 0 32
end
