package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;

/** How one family of accessors finds the row that it reads or writes. */
enum Addressing {
  /** Views and refs are aimed at a row. */
  CURSOR,
  /** Columns are given a row. */
  ROW,
  /** Lookups are given an entity. */
  ENTITY;

  /** Starts a getter or setter with the parameter that says which row. */
  MethodSpec.Builder method(String name, TypeName returns, CodeBlock summary, boolean takesValue) {
    MethodSpec.Builder method =
        Poet.method(name, returns)
            .addJavadoc(summary)
            .addJavadoc(this == CURSOR && !takesValue ? "\n" : "\n\n");
    if (this == ROW) {
      method.addParameter(int.class, "row").addJavadoc("@param row a row below the chunk's size\n");
    } else if (this == ENTITY) {
      method
          .addParameter(long.class, "entity")
          .addJavadoc("@param entity a living entity that has the fragment, or else this throws\n");
    }
    return takesValue ? method.addJavadoc("@param value the new value\n") : method;
  }

  /** The statements after which {@code column} and {@link #row} mean the right place. */
  CodeBlock locate(ClassName column, boolean writes) {
    if (this != ENTITY) {
      return this == ROW ? checkOpen() : CodeBlock.of("");
    }
    return CodeBlock.builder()
        .addStatement(
            writes ? "int place = table.placeToWrite(entity)" : "int place = table.place(entity)")
        .addStatement("$T column =$W$T.at(table, entity, place)", column, column)
        .build();
  }

  CodeBlock row() {
    return switch (this) {
      case CURSOR -> CodeBlock.of("$T.row(this)", Api.CURSORS);
      case ROW -> CodeBlock.of("row");
      case ENTITY -> CodeBlock.of("$T.row(place)", Api.TABLE);
    };
  }

  /**
   * The statement that refuses an accessor whose call has ended. A cursor's {@link #row} does too.
   */
  static CodeBlock checkOpen() {
    return CodeBlock.builder().addStatement("$T.check(this)", Api.CURSORS).build();
  }
}
