using System.IO;
using System.Threading;

namespace Raadlab;

/// <summary>The line to Raadlab: an order comes in as a line of JSON, and news goes out likewise.</summary>
internal static class Line
{
    /// <summary>Room for the deepest calls that a run may make, many times over.</summary>
    private const int StackBytes = 64 << 20;

    private static readonly JsonSerializerOptions Json = new(JsonSerializerDefaults.Web);
    private static readonly Stream Output = Console.OpenStandardOutput();

    private static void Main(string[] args) => new Thread(() => Serve(referenceFolder: args[0]), StackBytes).Start();

    /// <summary>A sign of life.</summary>
    public static void Beat() => Tell(new { progress = true });

    private static void Serve(string referenceFolder)
    {
        var compiler = new Compiler(referenceFolder);
        using var service = new Service(compiler);
        using var cases = new CaseService(compiler);
        using var orders = new StreamReader(Console.OpenStandardInput());
        while (orders.ReadLine() is { } line)
        {
            var (name, input) = JsonSerializer.Deserialize<Order>(line, Json)!;
            T Read<T>() => input.Deserialize<T>(Json)!;
            object? result = name switch
            {
                "start" => Start(Read<string?>(), service, cases),
                "load" => service.Load(Read<LoadOrder>()),
                "run" => service.Run(Read<Script>()),
                "call" => service.Call(Read<CallOrder>()),
                "tally" => service.Tally(Read<TallyOrder>()),
                "open" => cases.Open(Read<OpenOrder>()),
                "fit" => cases.Fit(Read<CaseText[]>()),
                "walk" => cases.Walk(Read<BatchOrder>()),
                "sample" => cases.Sample(Read<BatchOrder>()),
                _ => throw new InvalidDataException(name),
            };
            Tell(new { result });
        }
    }

    /// <summary>The first compilation is slow, and no work should have to wait for it. Gives the version.</summary>
    private static string Start(string? model, Service service, CaseService cases)
    {
        if (model is null) cases.WarmUp();
        else service.Start(model);
        var language = LanguageVersion.Latest.MapSpecifiedToEffectiveVersion().ToDisplayString();
        return $"{language} (.NET {Environment.Version})";
    }

    private static void Tell(object news)
    {
        Output.Write([.. JsonSerializer.SerializeToUtf8Bytes(news, Json), (byte)'\n']);
    }

    private sealed record Order(string Name, JsonElement Input);
}
