using System.Buffers;
using System.Collections;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;
using System.Text;
using System.Text.Json.Serialization;
using System.Text.RegularExpressions;

namespace Raadlab.Cases;

/// <summary>Goes into an answer as it is.</summary>
[JsonConverter(typeof(Converter))]
internal sealed record JsonText(string Text)
{
    private sealed class Converter : JsonConverter<JsonText>
    {
        public override JsonText Read(ref Utf8JsonReader reader, Type type, JsonSerializerOptions options) => throw new NotSupportedException();

        public override void Write(Utf8JsonWriter writer, JsonText value, JsonSerializerOptions options) =>
            writer.WriteRawValue(value.Text, skipInputValidation: true);
    }
}

/// <summary>
/// Turns a value into plain data that can be compared. `outcome.ts` describes the other end.
/// That may run the student's code, such as a `ToString`.
/// </summary>
internal static class Outcomes
{
    public const string TooLarge = """{"kind":"unfit","text":"…"}""";

    /// <summary>Below this, two whole numbers are never within the tolerance for fractions.</summary>
    private const int Small = 100_000_000;
    private const int MostItems = 200_000;
    private const int Deepest = 30;

    private static readonly Regex Fractions = new(@"(-?\d+\.\d+(?:E[-+]\d+)?|-?\d+E[-+]\d+)");
    private static readonly ArrayBufferWriter<byte> Buffer = new();
    private static readonly Utf8JsonWriter Json = new(Buffer, new JsonWriterOptions { SkipValidation = true });
    private static int _room;

    public static string Of(object? value)
    {
        Buffer.ResetWrittenCount();
        Json.Reset();
        _room = MostItems;
        Write(value, 0);
        Json.Flush();
        return _room < 0 ? TooLarge : Encoding.UTF8.GetString(Buffer.WrittenSpan);
    }

    /// <summary>`shown` is the outcome of what was printed before, where that is compared.</summary>
    public static string Raising(IEnumerable<string> types, string? shown) =>
        $$"""{"kind":"raises","types":{{Of(types)}},"items":[{{shown}}]}""";

    public static IEnumerable<string> TypesOf(Exception error)
    {
        for (var type = error.GetType(); type != typeof(object); type = type.BaseType!) yield return type.Name;
    }

    private static void Write(object? value, int depth)
    {
        _room -= depth > Deepest ? MostItems : 1;
        if (_room < 0) return;
        switch (value)
        {
            case null: Json.WriteNullValue(); break;
            case bool truth: Json.WriteBooleanValue(truth); break;
            case int whole and > -Small and < Small: Json.WriteNumberValue(whole); break;
            case int or long or short or byte or sbyte or uint or ulong or ushort or BigInteger: WriteWhole(value); break;
            case double number when double.IsFinite(number): Json.WriteNumberValue(number); break;
            // 0.1f is written as 0.1, and so means a tenth.
            case float number when float.IsFinite(number): Json.WriteNumberValue(number); break;
            case decimal number: Json.WriteNumberValue((double)number); break;
            case string or char or StringBuilder: WriteText(value.ToString()!); break;
            case ITuple tuple: WriteItems("tuple", Enumerable.Range(0, tuple.Length).Select(at => tuple[at]), depth); break;
            case Array { Rank: > 1 } grid: Write(Rows(grid, []), depth); break;
            case IDictionary pairs: WriteItems("dict", pairs.Keys.Cast<object>().Select(key => new[] { key, pairs[key] }), depth); break;
            case IEnumerable items: WriteItems(items is not IList && IsSet(items) ? "set" : null, items, depth); break;
            default: WriteObject(value, depth); break;
        }
    }

    private static bool IsSet(IEnumerable items) => items.GetType().GetInterface(typeof(ISet<>).Name) is not null;

    private static object? Rows(Array grid, int[] indices) =>
        indices.Length == grid.Rank
            ? grid.GetValue(indices)
            : Enumerable.Range(0, grid.GetLength(indices.Length)).Select(index => Rows(grid, [.. indices, index]));

    private static void WriteWhole(object value)
    {
        var whole = value as BigInteger? ?? new BigInteger(Convert.ToDecimal(value, CultureInfo.InvariantCulture));
        if (BigInteger.Abs(whole) < Small) Json.WriteNumberValue((int)whole);
        else WriteTagged("whole", $"{(whole.Sign < 0 ? "-" : "")}0x{BigInteger.Abs(whole).ToString("x", CultureInfo.InvariantCulture).TrimStart('0')}");
    }

    private static void WriteText(string text)
    {
        if ((_room -= text.Length) >= 0) Json.WriteStringValue(text);
    }

    private static void WriteTagged(string kind, string text)
    {
        Json.WriteStartObject();
        Json.WriteString("kind", kind);
        Json.WritePropertyName("text");
        WriteText(text);
        Json.WriteEndObject();
    }

    private static void WriteItems(string? kind, IEnumerable items, int depth)
    {
        if (kind is not null)
        {
            Json.WriteStartObject();
            Json.WriteString("kind", kind);
            Json.WritePropertyName("items");
        }
        Json.WriteStartArray();
        foreach (var item in items)
        {
            Write(item, depth + 1);
            if (_room < 0) return;
        }
        Json.WriteEndArray();
        if (kind is not null) Json.WriteEndObject();
    }

    /// <summary>An object is what its `ToString` says. The fractions in that are compared as numbers.</summary>
    private static void WriteObject(object value, int depth)
    {
        var (type, text) = (value.GetType(), value.ToString() ?? "");
        if (text == type.ToString())
        {
            WriteTagged("unfit", type.Name);
            return;
        }
        var pieces = type.IsEnum ? [text] : Fractions.Split(text);
        WriteItems("object", pieces.Select((piece, at) => at % 2 == 0 ? piece : (object)double.Parse(piece, CultureInfo.InvariantCulture)), depth);
    }
}
