# R8 applies these rules by itself. None of them keeps a name.

# Android has no Flight Recorder, and the runtime calls it only where it exists.
-dontwarn jdk.jfr.**

# Declarations and traits are told apart by their classes, so none may be merged into another.
-keep,allowshrinking,allowobfuscation @dev.phalanx.annotations.* class *
-keep,allowshrinking,allowobfuscation class * implements dev.phalanx.Trait

# An instance that is given to a builder may be of a subclass, which only its annotations describe.
-keepattributes RuntimeVisibleAnnotations
-keep,allowshrinking,allowobfuscation @interface dev.phalanx.annotations.Concurrent
-keep,allowshrinking,allowobfuscation @interface dev.phalanx.annotations.Transient

# wrap() checks its query by this annotation.
-keep,allowshrinking,allowobfuscation @interface dev.phalanx.annotations.Spatial
