namespace Immo;

public record Aanbod(int Prijs, bool Gekocht)
{
    public override string ToString() => $"{Prijs} euro ({(Gekocht ? "gekocht" : "overgeslagen")})";
}

public class Dossier
{
    public double Budget { get; set; }
    public List<Aanbod> Historiek { get; } = [];
    public bool Klaar => Budget <= 0 || Historiek.Count >= 20;

    public void Noteer(int prijs, bool gekocht)
    {
        Historiek.Add(new Aanbod(prijs, gekocht));
        if (gekocht) Budget -= prijs;
    }
}
