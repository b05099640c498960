//! What a node is for, whatever its grammar calls it.

use Role::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The whole file.
    Root,
    /// What holds statements one after another.
    Block,
    /// A function, a method or a lambda.
    Function,
    Parameters,
    Class,
    Import,
    Comment,

    /// A statement that is an expression.
    Action,
    Declaration,
    If,
    /// With its statements, or in Python with a condition too.
    Else,
    While,
    /// With three clauses.
    For,
    ForEach,
    Return,
    /// `break` or `continue`.
    Jump,
    /// Any other statement.
    Statement,

    /// One name of a declaration, with its value if it has one.
    Declarator,
    /// With `=`, `+=` and the like.
    Assignment,
    /// With `++` or `--`.
    Update,
    /// Python's comparisons may have more than two operands.
    Binary,
    Unary,
    Conditional,
    /// Of a function, a method or a constructor.
    Call,
    Arguments,
    /// A tuple, a list or a list in braces.
    Group,
    /// Names that are given values together.
    Pattern,
    Index,
    Member,
    Parenthesized,
    Name,
    /// The name after a dot.
    Field,
    Number,
    /// A string or a character.
    Text,
    Truth,

    /// A sign or a keyword.
    Token,
    Other,
}

/// The kinds of node in the five grammars.
const KINDS: &[(Role, &str)] = &[
    (Root, "module program translation_unit"),
    (
        Block,
        "block compound_statement statement_block constructor_body case_statement switch_case \
         switch_default switch_block_statement_group",
    ),
    (
        Function,
        "function_definition function_declaration function_expression method_declaration \
         method_definition constructor_declaration arrow_function lambda lambda_expression",
    ),
    (Parameters, "parameters parameter_list formal_parameters lambda_parameters"),
    (Class, "class_definition class_declaration class_specifier struct_specifier"),
    (
        Import,
        "import_statement import_from_statement future_import_statement import_declaration \
         package_declaration preproc_include using_declaration",
    ),
    (Comment, "comment line_comment block_comment"),
    (Action, "expression_statement pass_statement empty_statement"),
    (
        Declaration,
        "declaration local_variable_declaration field_declaration lexical_declaration \
         variable_declaration",
    ),
    (If, "if_statement"),
    (Else, "else_clause elif_clause"),
    (While, "while_statement do_statement"),
    (For, "for_statement"),
    (ForEach, "for_range_loop enhanced_for_statement for_in_statement"),
    (Return, "return_statement"),
    (Jump, "break_statement continue_statement"),
    (Statement, "switch_statement labeled_statement try_statement with_statement"),
    (Declarator, "init_declarator variable_declarator"),
    (
        Assignment,
        "assignment augmented_assignment assignment_expression augmented_assignment_expression",
    ),
    (Update, "update_expression"),
    (Binary, "binary_expression binary_operator boolean_operator comparison_operator"),
    (Unary, "unary_expression unary_operator not_operator"),
    (Conditional, "conditional_expression ternary_expression"),
    (Call, "call call_expression method_invocation object_creation_expression new_expression"),
    (Arguments, "argument_list arguments"),
    (Group, "tuple list expression_list array initializer_list array_initializer"),
    (
        Pattern,
        "pattern_list tuple_pattern list_pattern array_pattern structured_binding_declarator",
    ),
    (Index, "subscript subscript_expression array_access"),
    (Member, "attribute field_expression field_access member_expression"),
    (Parenthesized, "parenthesized_expression condition_clause"),
    (Name, "identifier shorthand_property_identifier shorthand_property_identifier_pattern"),
    (Field, "field_identifier property_identifier"),
    (
        Number,
        "integer float number number_literal decimal_integer_literal hex_integer_literal \
         decimal_floating_point_literal",
    ),
    (Text, "string string_literal char_literal character_literal template_string"),
    (Truth, "true false"),
];

impl Role {
    pub(crate) fn of_kind(kind: &str) -> Self {
        let row = KINDS.iter().find(|(_, kinds)| kinds.split(' ').any(|it| it == kind));
        row.map_or(Other, |&(role, _)| role)
    }

    pub fn is_loop(self) -> bool {
        matches!(self, While | For | ForEach)
    }

    /// Whether what follows it in its block is never run.
    pub fn is_exit(self) -> bool {
        matches!(self, Jump | Return)
    }

    /// Whether it is a statement with no other in it.
    pub fn is_simple(self) -> bool {
        matches!(self, Action | Declaration | Return | Jump)
    }
}
