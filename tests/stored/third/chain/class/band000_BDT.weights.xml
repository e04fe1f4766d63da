<?xml version="1.0"?>
<MethodSetup Method="BDT::BDT">
  <GeneralInfo>
    <Info name="TMVA Release" value="4.2.1 [262657]"/>
    <Info name="ROOT Release" value="6.20/00 [398336]"/>
    <Info name="Creator" value="tmvapy"/>
    <Info name="AnalysisType" value="Classification"/>
  </GeneralInfo>
  <Options>
    <Option name="NTrees" modified="Yes">5</Option>
    <Option name="BoostType" modified="Yes">Grad</Option>
    <Option name="UseYesNoLeaf" modified="Yes">False</Option>
  </Options>
  <Variables NVar="4">
    <Variable VarIndex="0" Expression="width_deg" Label="width_deg" Title="width_deg" Unit="" Internal="width_deg" Type="F" Min="0.0449261069" Max="0.331636935"/>
    <Variable VarIndex="1" Expression="length_deg" Label="length_deg" Title="length_deg" Unit="" Internal="length_deg" Type="F" Min="0.105106257" Max="0.967011988"/>
    <Variable VarIndex="2" Expression="log10(energy_tev)" Label="log10(energy_tev)" Title="log10(energy_tev)" Unit="" Internal="log10_energy_tev_" Type="F" Min="-0.865825176" Max="1.79034674"/>
    <Variable VarIndex="3" Expression="opening" Label="opening" Title="opening" Unit="" Internal="opening" Type="F" Min="5.55288352e-06" Max="0.249929011"/>
  </Variables>
  <Spectators NSpec="0"/>
  <Classes NClass="2">
    <Class Name="Signal" Index="0"/>
    <Class Name="Background" Index="1"/>
  </Classes>
  <Transformations NTransformations="0"/>
  <MVAPdfs/>
  <Weights NTrees="5" AnalysisType="1">
    <BinaryTree type="DecisionTree" boostWeight="1" itree="0">
<Node pos="s" depth="0" IVar="-1" Cut="0" res="-0.346573591" cType="1" purity="0" nType="-99"/>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="1">
<Node pos="s" depth="0" IVar="1" Cut="0.321983337" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="0" Cut="0.102289625" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="2" Cut="-0.744232118" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.00869809091" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="0.0363935791" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0156166824" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="0" Cut="0.107238747" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="1" Cut="0.473170787" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0253859051" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.00983144436" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="-0.0180329196" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="2">
<Node pos="s" depth="0" IVar="0" Cut="0.0949871093" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="0" Cut="0.0674492121" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.0378430039" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="2" Cut="-0.380717993" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.0764410421" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="2" Cut="-0.645971954" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.00366011262" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="0.024844788" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.00633057067" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="3" Cut="0.0353473127" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.015110326" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="0.033507295" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
<Node pos="r" depth="1" IVar="0" Cut="0.107238747" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="0.00173915213" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="2" Cut="0.78149718" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="2" Cut="0.292520911" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="-0.021049941" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="1" Cut="0.455473542" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="5" IVar="-1" Cut="0" res="-0.00701931072" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="5" IVar="-1" Cut="0" res="-0.0158801023" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.00050768489" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="3">
<Node pos="s" depth="0" IVar="0" Cut="0.0949871093" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="1" Cut="0.386533797" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="2" Cut="-0.653145671" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.0674492121" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.0318475664" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.00677947979" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="0" Cut="0.0822892711" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.0382160321" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="0.0188302416" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.00616342807" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="2" Cut="0.147719309" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="-0.0193299353" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="3" Cut="0.166001558" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.137146428" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.0173710138" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.0156590026" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0137895523" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
    <BinaryTree type="DecisionTree" boostWeight="1" itree="4">
<Node pos="s" depth="0" IVar="0" Cut="0.0981790349" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="1" IVar="2" Cut="-0.380717993" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="0" Cut="0.0816256925" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="-1" Cut="0" res="0.0249029417" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0175395142" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="2" IVar="-1" Cut="0" res="0.0336147547" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="1" IVar="2" Cut="0.209677175" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="2" IVar="-1" Cut="0" res="-0.0197920762" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="2" IVar="3" Cut="0.152562305" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="3" IVar="0" Cut="0.169000775" res="0" cType="1" purity="0" nType="0">
<Node pos="l" depth="4" IVar="-1" Cut="0" res="0.00807780586" cType="1" purity="0" nType="-99"/>
<Node pos="r" depth="4" IVar="-1" Cut="0" res="-0.0165840648" cType="1" purity="0" nType="-99"/>
</Node>
<Node pos="r" depth="3" IVar="-1" Cut="0" res="-0.0130922915" cType="1" purity="0" nType="-99"/>
</Node>
</Node>
</Node>
    </BinaryTree>
  </Weights>
</MethodSetup>
