package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import dev.phalanx.processor.model.FieldModel;

/** How one family of accessors finds the row that it reads or writes. */
enum Addressing {
  /** Views and refs are aimed at a row. */
  CURSOR,
  /** Columns are given a row. */
  ROW,
  /** Lookups are given an entity. */
  ENTITY,
  /** So are those of a sparse fragment, which has a single column. */
  SPARSE_ENTITY;

  /** Starts a getter or setter with the parameter that says which row. */
  MethodSpec.Builder method(String name, TypeName returns) {
    MethodSpec.Builder method = Poet.method(name, returns);
    return switch (this) {
      case CURSOR -> method;
      case ROW -> method.addParameter(int.class, "row");
      case ENTITY, SPARSE_ENTITY -> method.addParameter(long.class, "entity");
    };
  }

  /** Starts a field's getter. That of an inline field takes the object to fill. */
  MethodSpec.Builder getter(FieldModel field) {
    MethodSpec.Builder method = method(field.getter(), field.type());
    return field.storage() == FieldModel.Storage.INLINE
        ? method
            .addJavadoc("Fills an object with the value, and returns it.\n")
            .addParameter(field.type(), "out")
        : method;
  }

  /** The statements after which {@link #column} and {@link #row} mean the right place. */
  CodeBlock locate(boolean writes) {
    return switch (this) {
      case CURSOR, ROW -> checkOpen();
      case ENTITY ->
          CodeBlock.of("int place = table.$L(entity);\n", writes ? "placeToWrite" : "place");
      case SPARSE_ENTITY ->
          CodeBlock.of("int row = table.$L(entity);\n", writes ? "rowToWrite" : "row");
    };
  }

  /** The column, of the given class, and a dot. */
  CodeBlock column(ClassName type) {
    return switch (this) {
      case CURSOR, ROW -> CodeBlock.of("column.");
      case ENTITY -> CodeBlock.of("$L(table, entity, place).", StaticAccess.member(type, "at"));
      case SPARSE_ENTITY -> CodeBlock.of("(($T) table.column()).", type);
    };
  }

  CodeBlock row() {
    return switch (this) {
      case CURSOR, ROW, SPARSE_ENTITY -> CodeBlock.of("row");
      case ENTITY -> CodeBlock.of("$T.row(place)", Api.TABLE);
    };
  }

  /**
   * The statement that refuses an accessor whose call has ended. It is written out in each method,
   * because the JIT never inlines a call in a method that it had no time to profile.
   */
  static CodeBlock checkOpen() {
    return throwIf("isClosed", CodeBlock.of("$T.stale", Api.CURSORS));
  }

  /** The same in a query's classes, where a user's constant or getter may hide the flag. */
  static CodeBlock checkOpen(ClassScope scope) {
    return throwIf("super.isClosed", scope.member(Api.CURSORS, "stale"));
  }

  private static CodeBlock throwIf(String isClosed, CodeBlock stale) {
    return CodeBlock.of("if ($L) throw $L(getClass());\n", isClosed, stale);
  }
}
